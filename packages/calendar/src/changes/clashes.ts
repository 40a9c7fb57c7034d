import { count, oneLine } from '@plugboard/core';
import { isBusy } from '../agenda/calendars.ts';
import { collectOccurrences, MOST_COLLECTED } from '../agenda/collect.ts';
import { formatDay, formatWhen, quote } from '../agenda/format.ts';
import { hasEarlier } from '../edits/split.ts';
import { listOccurrences, type Occurrence } from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';

const MOST_NAMED = 5;
const MOST_CHECKED = 400;

interface ClashCheck {
  calendar: Calendar;
  after: Occurrence;
  /** Its series is checked too, for a year from `after`. */
  isWholeSeries: boolean;
  /** The series as it was, which is no clash. */
  replaces?: Series;
}

export function describeClashes(snapshot: Snapshot, check: ClashCheck, viewer: Zone): string[] {
  const { calendar, after, isWholeSeries, replaces } = check;
  const year = { from: after.from, to: after.from + YEAR, viewer, most: MOST_CHECKED };
  const changed = isWholeSeries ? listOccurrences(after.series, year) : [after];
  const busy = changed.filter(({ part }) => isBusy(part, calendar));
  if (busy.length === 0) return [];

  const end = Math.max(...busy.map(({ to }) => to));
  const query = { from: after.from, to: end, viewer, most: MOST_COLLECTED, accepts: isBusy };
  const { found, gaps } = collectOccurrences(snapshot, query);
  const clashes = found.filter(({ occurrence: other }) => {
    const isItself = other.series === replaces && (isWholeSeries || other.key === after.key);
    return !isItself && busy.some(({ from, to }) => other.from < to && other.to > from);
  });

  const checkedTo = found[MOST_COLLECTED - 1]?.occurrence.from ?? end;
  const since = isWholeSeries && hasEarlier(after.series, after.key) ? ` from ${formatDay(after.from, viewer)}` : '';
  const until = busy.length > 1 || checkedTo < end ? ` up to ${formatDay(checkedTo, viewer)}` : '';
  const doubt = gaps.length > 0 ? `, as far as is known (${oneLine(gaps[0], 200)})` : '';
  const lines = [`Clashes${since}${until}: ${clashes.length || 'none'}${doubt}`];
  for (const { calendar: other, occurrence } of clashes.slice(0, MOST_NAMED))
    lines.push(`  ${quote(occurrence.part.title, 80)} in ${other.name}, ${formatWhen(occurrence, viewer)}`);
  if (clashes.length > MOST_NAMED) lines.push(`  and ${count(clashes.length - MOST_NAMED, 'other')}`);
  return lines;
}
