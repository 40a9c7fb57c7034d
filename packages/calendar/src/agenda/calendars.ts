// Choosing among calendars, and saying what they may be hiding.
import { didYouMean, NotFound, shorten } from '@plugboard/core';
import type { UnreadEvent } from '../events/document.ts';
import type { SeriesPart } from '../events/part.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import type { Span } from '../time/typed.ts';
import { DAY } from '../time/wall.ts';

export function findCalendar({ calendars }: Snapshot, name: string): Calendar | undefined {
  return calendars.find((calendar) => calendar.name.toLowerCase() === name.trim().toLowerCase());
}

export function requireCalendar(snapshot: Snapshot, name: string): Calendar {
  const calendar = findCalendar(snapshot, name);
  if (calendar) return calendar;
  const names = snapshot.calendars.map((one) => one.name);
  const problem = `No calendar is named "${shorten(name, 60)}".${didYouMean(name, names)} list_calendars gives their names.`;
  throw new NotFound([problem, ...snapshot.failures].join('\n'));
}

/** Only the calendars with these names; all of them, if none is given. */
export function selectCalendars(snapshot: Snapshot, names: string[] = []): Snapshot {
  if (names.length === 0) return snapshot;
  return { calendars: [...new Set(names.map((name) => requireCalendar(snapshot, name)))], failures: [] };
}

export function isDeclined({ declinedBy }: SeriesPart, { addresses }: Calendar): boolean {
  return declinedBy.some((address) => addresses.includes(address));
}

export function isBusy(part: SeriesPart, calendar: Calendar): boolean {
  return part.status !== 'CANCELLED' && !part.isTransparent && !isDeclined(part, calendar);
}

/** Its zone is not known, so it is given a day either way. */
function mayTouch({ since = -Infinity, until = Infinity }: UnreadEvent, { from, to }: Span): boolean {
  return since - DAY < to && Math.max(since, until) + DAY > from;
}

/** Everything that could hide an event in this span. */
export function listGaps({ calendars, failures }: Snapshot, span: Span = { from: -Infinity, to: Infinity }): string[] {
  const inCalendars = calendars.flatMap(({ name, gaps, documents }) => {
    const unread = documents.filter((document) => document.unread.length > 0).flatMap((document) => document.unread);
    const reasons = unread.filter((event) => mayTouch(event, span)).map(({ reason }) => reason);
    return [...gaps, ...reasons].map((gap) => `${name}: ${gap}`);
  });
  return [...failures, ...inCalendars];
}

export function listEncodingNotes({ calendars }: Snapshot): string[] {
  return calendars.flatMap(({ name, documents }) => {
    const garbled = documents.find(({ content }) => content.encoding.warning);
    return garbled ? `${name}: ${garbled.content.encoding.warning}` : [];
  });
}
