import { LimitExceeded, shorten } from '@plugboard/core';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import type { Span } from '../time/typed.ts';
import { DAY, HOUR } from '../time/wall.ts';
import { listWorkingSpans } from '../time/working-hours.ts';
import type { Zone } from '../time/zones.ts';
import { isBusy } from './calendars.ts';
import { collectOccurrences, MOST_COLLECTED } from './collect.ts';

const MOST_DAYS = 366;

export interface Participant {
  calendars: Snapshot;
  zone: Zone;
  hours: string;
}

/** What the user declined still keeps another person busy. Someone with no calendar is unknown, never free. */
export function viewAsTheirs(name: string, calendar: Calendar | undefined): Snapshot {
  if (!calendar) return { calendars: [], failures: [`${shorten(name, 60)} has no readable calendar here`] };
  return { calendars: [{ ...calendar, addresses: [calendar.name.toLowerCase()] }], failures: [] };
}

const widen = ({ from, to }: Span, margin: number): Span => ({ from: from - margin, to: to + margin });

/** What is left of `range` once `taken` is removed. */
function subtract(range: Span, taken: Span[]): Span[] {
  const left: Span[] = [];
  let at = range.from;
  for (const { from, to } of taken.toSorted((a, b) => a.from - b.from)) {
    if (from >= range.to) break;
    if (from > at) left.push({ from: at, to: from });
    at = Math.max(at, to);
  }
  return at < range.to ? [...left, { from: at, to: range.to }] : left;
}

function findBusyTime({ calendars, zone }: Participant, range: Span): { spans: Span[]; unknowns: string[] } {
  const query = { ...range, viewer: zone, most: MOST_COLLECTED };
  const { found, gaps } = collectOccurrences(calendars, {
    ...query,
    accepts: (part, calendar) => isBusy(part, calendar) && part.length.days + part.length.exact > 0,
  });
  if (found.length === MOST_COLLECTED)
    throw new LimitExceeded(`That range holds over ${MOST_COLLECTED} occurrences. Ask for a shorter one.`);
  const inUnknownZones = collectOccurrences(calendars, {
    ...query,
    ...widen(range, DAY),
    accepts: (part, calendar) => part.hasUnknownZone && isBusy(part, calendar),
  });
  const guesses = inUnknownZones.found.map(
    ({ calendar, occurrence: { part } }) =>
      `${calendar.name}: "${shorten(part.title, 40)}": ${part.warnings.join('; ')}`,
  );
  return { spans: found.map(({ occurrence }) => occurrence), unknowns: [...gaps, ...guesses] };
}

/** When everyone is at work and has no event within `buffer`, and the reasons why that may not be so. */
export function findFreeTime(
  everyone: Participant[],
  range: Span,
  buffer: number,
): { free: Span[]; unknowns: string[] } {
  if (range.to - range.from > MOST_DAYS * DAY + HOUR)
    throw new LimitExceeded(`Search at most ${MOST_DAYS} days at a time.`);
  const offDuty = everyone.flatMap(({ hours, zone }) => subtract(range, listWorkingSpans(hours, zone, range)));
  const busyTimes = everyone.map((participant) => findBusyTime(participant, widen(range, buffer)));
  const busy = busyTimes.flatMap(({ spans }) => spans).map((span) => widen(span, buffer));
  return { free: subtract(range, [...offDuty, ...busy]), unknowns: busyTimes.flatMap(({ unknowns }) => unknowns) };
}
