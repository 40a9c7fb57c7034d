import { didYouMean, messageOf, NotFound, shorten } from '@plugboard/core';
import { type Occurrence, occurrencesOf, type Query } from '../events/occurrences.ts';
import type { Part } from '../events/part.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import type { Span } from '../time/typed.ts';
import { DAY } from '../time/wall.ts';
import type { Home } from './ids.ts';

export interface Listed extends Home {
  occurrence: Occurrence;
}

export function calendarNamed({ calendars }: Snapshot, name: string): Calendar | undefined {
  return calendars.find((calendar) => calendar.name.toLowerCase() === name.trim().toLowerCase());
}

/** Only the calendars with these names; all of them, if none is given. */
export function narrowed(snapshot: Snapshot, names: string[] = []): Snapshot {
  if (names.length === 0) return snapshot;
  const calendars = names.map((name) => {
    const calendar = calendarNamed(snapshot, name);
    if (calendar) return calendar;
    const hint = didYouMean(
      name,
      snapshot.calendars.map((one) => one.name),
    );
    throw new NotFound(
      [
        `No calendar is named "${shorten(name, 60)}".${hint} list_calendars gives their names.`,
        ...snapshot.failures,
      ].join('\n'),
    );
  });
  return { calendars: [...new Set(calendars)], failures: [] };
}

export const isDeclined = ({ declinedBy }: Part, { addresses }: Calendar): boolean =>
  declinedBy.some((address) => addresses.includes(address));

export const isBusy = (part: Part, calendar: Calendar): boolean =>
  part.status !== 'CANCELLED' && !part.isTransparent && !isDeclined(part, calendar);

/** Everything that could hide an event in this span. */
export function gapsIn({ calendars, failures }: Snapshot, { from, to }: Span): string[] {
  const own = calendars.flatMap(({ name, gaps, documents }) => {
    const unread = documents.filter((document) => document.unread.length > 0).flatMap((document) => document.unread);
    const near = unread.filter(
      ({ since = -Infinity, until = Infinity }) => since - DAY < to && Math.max(since, until) + DAY > from,
    );
    return [...gaps, ...near.map(({ reason }) => reason)].map((gap) => `${name}: ${gap}`);
  });
  return [...failures, ...own];
}

/** The earliest `most` occurrences, in order, and what may be missing from them. */
export function collect(
  snapshot: Snapshot,
  { accepts, ...asked }: Omit<Query, 'accepts'> & { accepts?(part: Part, calendar: Calendar): boolean },
): { listed: Listed[]; gaps: string[] } {
  const gaps = gapsIn(snapshot, asked);
  const listed: Listed[] = [];
  const query: Query = { ...asked };
  const settle = (): void => {
    listed.sort((a, b) => a.occurrence.from - b.occurrence.from);
    if (listed.length < query.most) return;
    listed.length = query.most;
    // Nothing that starts later can now be among the earliest.
    query.to = Math.max(query.from, (listed.at(-1) as Listed).occurrence.from) + 1;
  };
  for (const calendar of snapshot.calendars) {
    query.accepts = accepts && ((part) => accepts(part, calendar));
    for (const document of calendar.documents) {
      for (const entry of document.entries) {
        if (entry.earliest > query.to || entry.latest < query.from) continue;
        const { series } = entry;
        try {
          if ((query.accepts && !series.parts.some(query.accepts)) || series.endsBefore(query)) continue;
          for (const occurrence of occurrencesOf(series, query)) listed.push({ calendar, document, occurrence });
        } catch (error) {
          gaps.push(`${calendar.name}: "${shorten(series.parts[0]?.title ?? '', 50)}" is missing: ${messageOf(error)}`);
        }
        if (listed.length >= query.most * 2) settle();
      }
    }
  }
  settle();
  return { listed, gaps };
}
