import { digest, InvalidInput, messageOf, shorten } from '@plugboard/core';
import { Component, propertiesOf } from '../ical/component.ts';
import { instantOf, parseStamp, type Zones } from '../ical/stamp.ts';
import { textOf } from '../ical/text.ts';
import { zonesOf } from '../ical/zones.ts';
import { type Block, type Entry, OneOff, readEvent } from './entry.ts';
import type { Part } from './part.ts';
import { Series } from './series.ts';

/** An event that could not be read. `since` is a wall time before which it cannot matter, if that much is known. */
export interface Unread {
  reason: string;
  uid?: string;
  since?: number;
  until?: number;
}

/** One file, feed or CalDAV resource. */
export interface Document {
  /** Unique among all documents, and never shown. */
  key: string;
  /** One character to a byte. */
  text: string;
  name: string;
  zones: Zones;
  definitions: Map<string, string>;
  entries: Entry[];
  /** Where its first event begins. */
  firstEvent?: number;
  unread: Unread[];
  /** Where its last END:VCALENDAR begins, unless it is cut short. */
  end?: number;
}

const MARKER = /^(?:\xef\xbb\xbf)?(BEGIN|END): ?(VEVENT|VTIMEZONE|VCALENDAR)[ \t]*(?:[\r\n]+|$)/gim;

function scan(text: string): { events: Block[]; timezones: Block[]; unclosed: Block[]; outside: string; end?: number } {
  const [events, timezones, unclosed]: [Block[], Block[], Block[]] = [[], [], []];
  let open: { kind: string; from: number } | undefined;
  let [outside, closedAt] = ['', 0];
  let end: number | undefined;
  MARKER.lastIndex = 0;
  for (let match = MARKER.exec(text); match; match = MARKER.exec(text)) {
    const { 0: line, 1: edge = '', 2: name = '', index } = match;
    const isEnd = edge.length === 3;
    const kind = name.toUpperCase();
    if (!open) outside += text.slice(closedAt, index);
    else if (isEnd && kind === open.kind)
      (kind === 'VEVENT' ? events : timezones).push({ from: open.from, to: index + line.length });
    else if (open.kind === 'VEVENT') unclosed.push({ from: open.from, to: index });
    open = !isEnd && kind !== 'VCALENDAR' ? { kind, from: index } : undefined;
    end = isEnd && kind === 'VCALENDAR' ? index : undefined;
    closedAt = index + line.length;
  }
  if (open?.kind === 'VEVENT') unclosed.push({ from: open.from, to: text.length });
  return { events, timezones, unclosed, outside, end };
}

function unreadEvent(source: string, cause: string): Unread {
  const lines = propertiesOf(source);
  const line = (name: string) => lines.find((one) => one.name === name);
  const [since, end] = ['DTSTART', 'DTEND'].map((name) => parseStamp(line(name)?.value ?? '')?.wall);
  const uid = textOf(line('UID')).trim();
  const title = shorten(textOf(line('SUMMARY')) || uid || 'untitled', 50);
  return {
    reason: `"${title}" is missing: ${cause}`,
    uid,
    since,
    until: line('RRULE') || line('RDATE') ? undefined : end,
  };
}

/** Some programs give unrelated events one UID. Versions of one event differ in SEQUENCE or share their start. */
function separate(uid: string, parts: Part[]): Series[] {
  const whole = new Series(uid, parts);
  const { master } = whole;
  if (!master || parts.length === 1) return [whole];
  const isOther = (part: Part): boolean =>
    !part.recurrenceId &&
    part.sequence === master.sequence &&
    (instantOf(part.start) !== instantOf(master.start) || part.title !== master.title);
  const others = new Map(parts.filter(isOther).map((part) => [`${uid}\n${part.start.wall}\n${part.title}`, part]));
  if (others.size === 0) return [whole];
  return [
    new Series(
      uid,
      parts.filter((part) => !isOther(part)),
    ),
    ...[...others].map(([own, part]) => new Series(own, [part])),
  ];
}

interface Placed {
  part: Part;
  block: Block;
}

function entriesOf(uid: string, group: (OneOff | Placed)[]): Entry[] {
  const blocks = new Map<Part, Block>();
  for (const event of group) {
    if (event instanceof OneOff) blocks.set(event.series.master as Part, event.blocks[0] as Block);
    else blocks.set(event.part, event.block);
  }
  return separate(uid, [...blocks.keys()]).map((series) => ({
    uid: series.uid,
    earliest: series.earliest,
    latest: series.latest,
    series,
    blocks: series.parts.map((part) => blocks.get(part) as Block),
  }));
}

export const entryOf = ({ entries }: Document, uid: string): Entry | undefined =>
  entries.find((entry) => entry.uid === uid);

export function readDocument(key: string, text: string): Document {
  if (/^(?:\xff\xfe|\xfe\xff|.\0|\0.)/.test(text))
    throw new InvalidInput('it is UTF-16 or binary, and iCalendar is UTF-8. Save it as UTF-8');
  if (text.trim() && !/^(?:\xef\xbb\xbf)?\s?BEGIN: ?V(?:CALENDAR|EVENT)/im.test(text))
    throw new InvalidInput('it is not iCalendar: it has no BEGIN:VCALENDAR line');
  const { events, timezones, unclosed, outside, end } = scan(text);
  const slice = ({ from, to }: Block): string => text.slice(from, to);
  const header = new Component('VCALENDAR', propertiesOf(outside));
  const tzidOf = (source: string): string => textOf(propertiesOf(source).find(({ name }) => name === 'TZID'));
  const definitions = new Map(timezones.map(slice).map((source) => [tzidOf(source), source]));
  const zones = zonesOf(definitions, textOf(header.get('X-WR-TIMEZONE')).trim());
  const unread = unclosed.map((block) => unreadEvent(slice(block), 'it has no END:VEVENT'));
  if (end === undefined && text.trim()) unread.push({ reason: 'it has no END:VCALENDAR, so it may be cut short' });
  if (header.get('FREEBUSY')) unread.push({ reason: 'it holds VFREEBUSY times, which are not read' });
  const byUid = new Map<string, (OneOff | Placed)[]>();
  for (const block of events) {
    const source = slice(block);
    try {
      const event = OneOff.of(source, block, zones) ?? { block, ...readEvent(source, zones) };
      const uid = event.uid || `\n${digest(source)}`;
      if (!byUid.get(uid)?.push(event)) byUid.set(uid, [event]);
    } catch (error) {
      unread.push(unreadEvent(source, messageOf(error)));
    }
  }
  if (events.length === 0 && unclosed.length === 0 && /^[ \t]+BEGIN:VEVENT/im.test(text))
    throw new InvalidInput('its lines are indented, which iCalendar reads as one long line. Remove the indentation');
  const entries: Entry[] = [];
  byUid.forEach((group, uid) => {
    if (group.length === 1 && group[0] instanceof OneOff) entries.push(group[0]);
    else for (const entry of entriesOf(uid, group)) entries.push(entry);
  });
  const name = textOf(header.get('X-WR-CALNAME') ?? header.get('NAME')).trim();
  return { key, text, name, zones, definitions, entries, firstEvent: events[0]?.from, unread, end };
}
