// The events of a range, as an agenda lists them.
import { oneLine, Unavailable } from '@plugboard/core';
import type { Occurrence, OccurrenceQuery } from '../events/occurrences.ts';
import type { SeriesPart } from '../events/part.ts';
import type { Snapshot } from '../sources/library.ts';
import { isDeclined, listEncodingNotes } from './calendars.ts';
import { type CalendarOccurrence, collectOccurrences } from './collect.ts';
import { getEventId } from './ids.ts';
import { createMatcher } from './search.ts';

const MOST_CANCELLED = 20;

export interface AgendaEvent {
  id: string;
  title: string;
  location: string;
  /** Its calendar if there are several, and whether it is tentative, declined or free. */
  labels: string;
  occurrence: Occurrence;
}

export interface Agenda {
  events: AgendaEvent[];
  cancelled: Occurrence[];
  /** What may be missing or garbled. */
  problems: string[];
}

function describeEvent({ calendar, document, occurrence }: CalendarOccurrence, namesCalendar: boolean): AgendaEvent {
  const { part } = occurrence;
  const labels = [
    namesCalendar && calendar.name,
    part.status === 'TENTATIVE' && 'tentative',
    isDeclined(part, calendar) && 'declined',
    part.isTransparent && 'free',
  ];
  return {
    id: getEventId(document.key, occurrence),
    title: oneLine(part.title, 300),
    location: oneLine(part.location, 60),
    labels: labels.filter(Boolean).join(', '),
    occurrence,
  };
}

export function readAgenda(snapshot: Snapshot, query: OccurrenceQuery, words?: string): Agenda {
  const { calendars, failures } = snapshot;
  if (calendars.length === 0 && failures.length > 0) throw new Unavailable(failures.join('\n'));
  const matches = createMatcher(words);
  const isListed = (part: SeriesPart): boolean => part.status !== 'CANCELLED' && matches(part);
  const isCancelled = (part: SeriesPart): boolean => part.status === 'CANCELLED' && matches(part);
  const { found, gaps } = collectOccurrences(snapshot, { ...query, accepts: isListed });
  const cancelled = collectOccurrences(snapshot, { ...query, most: MOST_CANCELLED, accepts: isCancelled }).found;
  return {
    events: found.map((one) => describeEvent(one, calendars.length > 1)),
    cancelled: cancelled.map(({ occurrence }) => occurrence),
    problems: [...gaps.map((gap) => `Incomplete: ${gap}`), ...listEncodingNotes(snapshot)],
  };
}
