import { messageOf, shorten } from '@plugboard/core';
import type { IcsDocument } from '../events/document.ts';
import { listOccurrences, type Occurrence, type OccurrenceQuery } from '../events/occurrences.ts';
import type { SeriesPart } from '../events/part.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { listGaps } from './calendars.ts';

/** The most that a search for free time or for clashes works through. */
export const MOST_COLLECTED = 100_000;

export interface CalendarOccurrence {
  calendar: Calendar;
  document: IcsDocument;
  occurrence: Occurrence;
}

interface CalendarQuery extends Omit<OccurrenceQuery, 'accepts'> {
  accepts(part: SeriesPart, calendar: Calendar): boolean;
}

/** The earliest `most` occurrences in all calendars, in order, and what may be missing from them. */
export function collectOccurrences(
  snapshot: Snapshot,
  { accepts, ...bounds }: CalendarQuery,
): { found: CalendarOccurrence[]; gaps: string[] } {
  const gaps = listGaps(snapshot, bounds);
  const found: CalendarOccurrence[] = [];
  const query: OccurrenceQuery = { ...bounds };

  function keepEarliest(): void {
    found.sort((a, b) => a.occurrence.from - b.occurrence.from);
    const last = found[query.most - 1];
    if (!last) return;
    found.length = query.most;
    // Nothing that starts later can now be among the earliest.
    query.to = Math.max(query.from, last.occurrence.from) + 1;
  }

  for (const calendar of snapshot.calendars) {
    query.accepts = (part) => accepts(part, calendar);
    for (const document of calendar.documents) {
      for (const series of document.series) {
        if (series.earliest > query.to || series.latest < query.from) continue;
        try {
          if (!series.parts.some(query.accepts) || series.endsBefore(query)) continue;
          for (const occurrence of listOccurrences(series, query)) found.push({ calendar, document, occurrence });
        } catch (error) {
          gaps.push(`${calendar.name}: "${shorten(series.parts[0]?.title ?? '', 50)}" is missing: ${messageOf(error)}`);
        }
        if (found.length >= query.most * 2) keepEarliest();
      }
    }
  }
  keepEarliest();
  return { found, gaps };
}
