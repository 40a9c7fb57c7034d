import { digest, InvalidInput, messageOf, shorten } from '@plugboard/core';
import { Component, linesNamed, parseProperties } from '../ical/component.ts';
import type { IcsText } from '../ical/encoding.ts';
import { type Block, readOutline } from '../ical/outline.ts';
import { parseStamp, stampToInstant, type Zones } from '../ical/stamp.ts';
import { readText } from '../ical/text.ts';
import { readZones } from '../vtimezone/read.ts';
import { readPart, type SeriesPart } from './part.ts';
import { Series } from './series.ts';

/** An event that could not be read. It matters only between the wall times `since` and `until`, where those are known. */
export interface UnreadEvent {
  reason: string;
  uid?: string;
  since?: number;
  until?: number;
}

/** One file, feed or CalDAV resource. */
export interface IcsDocument {
  /** Unique among all documents, and never shown. */
  key: string;
  content: IcsText;
  name: string;
  zones: Zones;
  /** The text of each VTIMEZONE, by its TZID. */
  definitions: Map<string, string>;
  series: Series[];
  unread: UnreadEvent[];
  /** Where its first event begins. */
  firstEvent?: number;
  /** Where its last END:VCALENDAR begins, unless it is cut short. */
  end?: number;
}

/** Common or long lines that have no bearing on an agenda. */
const UNNEEDED = linesNamed('DESCRIPTION', 'DTSTAMP', 'CREATED', 'LAST-MODIFIED', 'ORGANIZER', 'ATTACH', 'X-ALT-DESC');

/** The lines of a text that need not be one whole component. */
const readLoosely = (text: string): Component => new Component('', parseProperties(text));

function describeUnread(source: string, cause: string): UnreadEvent {
  const event = readLoosely(source);
  const readWall = (name: string): number | undefined => parseStamp(event.get(name)?.value ?? '')?.wall;
  const uid = readText(event.get('UID')).trim();
  const title = shorten(readText(event.get('SUMMARY')) || uid || 'untitled', 50);
  const until = event.get('RRULE') || event.get('RDATE') ? undefined : readWall('DTEND');
  return { reason: `"${title}" is missing: ${cause}`, uid, since: readWall('DTSTART'), until };
}

/** Some programs give unrelated events one UID. Versions of one event differ in SEQUENCE or share their start. */
function separateUnrelated(uid: string, parts: SeriesPart[]): Series[] {
  const whole = new Series(uid, parts);
  const { master } = whole;
  if (!master || parts.length === 1) return [whole];
  const isUnrelated = (part: SeriesPart): boolean =>
    !part.recurrenceId &&
    part.sequence === master.sequence &&
    (stampToInstant(part.start) !== stampToInstant(master.start) || part.title !== master.title);
  const others = new Map(parts.filter(isUnrelated).map((part) => [`${uid}\n${part.start.wall}\n${part.title}`, part]));
  if (others.size === 0) return [whole];
  const related = parts.filter((part) => !isUnrelated(part));
  return [new Series(uid, related), ...[...others].map(([madeUpUid, part]) => new Series(madeUpUid, [part]))];
}

/** An event with no UID of its own is given one that holds a line break, as no real one does. */
function readEvents(blocks: Block[], zones: Zones): Pick<IcsDocument, 'series' | 'unread'> {
  const partsByUid = new Map<string, SeriesPart[]>();
  const unread: UnreadEvent[] = [];
  for (const { source, offset } of blocks) {
    try {
      const event = Component.parse(source, UNNEEDED);
      if (event.items.at(-1) instanceof Component) throw new InvalidInput('a component inside it has no END');
      const part = readPart(event, zones, source, offset);
      const uid = readText(event.get('UID')).trim() || `\n${digest(source)}`;
      const parts = partsByUid.get(uid);
      if (parts) parts.push(part);
      else partsByUid.set(uid, [part]);
    } catch (error) {
      unread.push(describeUnread(source, messageOf(error)));
    }
  }
  const series: Series[] = [];
  for (const [uid, parts] of partsByUid) for (const one of separateUnrelated(uid, parts)) series.push(one);
  return { series, unread };
}

function requireICalendar(text: string): void {
  if (text.slice(0, 2).includes('\0'))
    throw new InvalidInput(
      'it is binary, or UTF-16 with no byte-order mark. Save it as UTF-8, or start the server with --encoding utf-16le',
    );
  if (text.trim() && !/^(?:\xef\xbb\xbf)?\s?BEGIN: ?V(?:CALENDAR|EVENT)/im.test(text))
    throw new InvalidInput('it is not iCalendar: it has no BEGIN:VCALENDAR line');
}

export function readDocument(key: string, content: IcsText): IcsDocument {
  const { text } = content;
  requireICalendar(text);
  const { events, timezones, unclosedEvents, header: headerText, end } = readOutline(text);
  if (events.length + unclosedEvents.length === 0 && /^[ \t]+BEGIN:VEVENT/im.test(text))
    throw new InvalidInput('its lines are indented, which iCalendar reads as one long line. Remove the indentation');

  const header = readLoosely(headerText);
  const name = readText(header.get('X-WR-CALNAME') ?? header.get('NAME')).trim();
  const definitions = new Map(timezones.map(({ source }) => [readText(readLoosely(source).get('TZID')), source]));
  const zones = readZones(definitions, readText(header.get('X-WR-TIMEZONE')).trim());
  const { series, unread: broken } = readEvents(events, zones);

  const unread = unclosedEvents.map(({ source }) => describeUnread(source, 'it has no END:VEVENT'));
  if (end === undefined && text.trim()) unread.push({ reason: 'it has no END:VCALENDAR, so it may be cut short' });
  if (header.get('FREEBUSY')) unread.push({ reason: 'it holds VFREEBUSY times, which are not read' });
  const firstEvent = events[0]?.offset;
  return { key, content, name, zones, definitions, series, unread: [...unread, ...broken], firstEvent, end };
}
