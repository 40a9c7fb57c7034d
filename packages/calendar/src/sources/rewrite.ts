// Turns a revision into the text of documents, leaving every other byte as it was.
import { InvalidInput } from '@plugboard/core';
import type { IcsDocument } from '../events/document.ts';
import type { Component } from '../ical/component.ts';
import { parseStamp } from '../ical/stamp.ts';
import { readParameter } from '../ical/text.ts';
import { writeZone } from '../vtimezone/write.ts';
import { findIanaZone } from '../time/zone-rules.ts';
import type { Revision } from './source.ts';

const HEADER = 'BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Plugboard//Calendar//EN\r\n';
const FOOTER = 'END:VCALENDAR\r\n';

/** The zones that components name, each with the earliest time in it. */
function listZones(components: Component[], onlyNewLines: boolean): Map<string, number> {
  const used = new Map<string, number>();
  const lines = components.flatMap((event) =>
    ['DTSTART', 'DTEND', 'RECURRENCE-ID', 'RDATE', 'EXDATE'].flatMap((name) => event.all(name)),
  );
  for (const line of lines) {
    const tzid = readParameter(line, 'TZID');
    if (tzid && !(onlyNewLines && line.raw))
      used.set(tzid, Math.min(used.get(tzid) ?? Infinity, parseStamp(line.value)?.wall ?? 0));
  }
  return used;
}

function defineZone(tzid: string, since: number, eol: string): string {
  const zone = findIanaZone(tzid);
  return zone?.name === tzid ? writeZone(zone, since).write(eol) : '';
}

/** A document for one new series. One that was split from another brings that one's zones. */
export function writeNewDocument(components: Component[], origin?: IcsDocument): string {
  const definitions = [...listZones(components, false)].map(
    ([tzid, since]) => origin?.definitions.get(tzid) ?? defineZone(tzid, since, '\r\n'),
  );
  const home = origin?.zones.home ? `X-WR-TIMEZONE:${origin.zones.home.name}\r\n` : '';
  const body = [...definitions, ...components.map((event) => event.write('\r\n'))].join('');
  return HEADER + home + body.replace(/\r*\n/g, '\r\n') + FOOTER;
}

export function rewrite(document: IcsDocument, { changed, created }: Revision): string {
  const { content, end } = document;
  const { text } = content;
  const fresh = created?.components ?? [];
  if (!text.trim()) return writeNewDocument(fresh);
  if (end === undefined)
    throw new InvalidInput(
      'The calendar has no END:VCALENDAR and may be cut short, so it is not changed. Repair it first.',
    );
  const eol = /\r\n|\n|\r/.exec(text)?.[0] ?? '\r\n';
  const blocks =
    changed?.series.parts.map(({ offset, source }) => ({ from: offset, to: offset + source.length })) ?? [];
  const components = changed?.components ?? [];
  const write = (events: (Component | undefined)[]): string => events.map((event) => event?.write(eol) ?? '').join('');
  const definitions = [...listZones([...components.filter((event) => event !== undefined), ...fresh], true)].map(
    ([tzid, since]) => (document.definitions.has(tzid) ? '' : defineZone(tzid, since, eol)),
  );
  const insertion = (at: number, inserted: string) => ({ from: at, to: at, inserted });
  const splices = [
    insertion(Math.min(document.firstEvent ?? end, end), definitions.join('')),
    ...blocks.map((block, index) => ({ ...block, inserted: write([components[index]]) })),
    insertion(blocks.at(-1)?.to ?? end, write(components.slice(blocks.length))),
    insertion(end, write(fresh)),
  ];
  let result = '';
  let at = 0;
  for (const { from, to, inserted } of splices) {
    result += text.slice(at, from) + inserted;
    at = to;
  }
  return result + text.slice(at);
}

/** Whether any event, task or note is left. */
export const holdsItems = (text: string): boolean => /^BEGIN: ?V(?!CALENDAR|TIMEZONE)/im.test(text);
