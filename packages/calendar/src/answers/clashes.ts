import { count } from '@plugboard/core';
import { collect, isBusy } from '../agenda/collect.ts';
import { hasEarlier } from '../edits/split.ts';
import { type Occurrence, occurrencesOf } from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import { LIMITS } from '../limits.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';
import { dayAt, oneLine, quoted, whenText } from './wording.ts';

const MOST_CLASHES = 5;
const MOST_CHECKED = 400;

/** A whole series is looked at for a year from `changed`. `own` is the series as it was, which is no clash. */
export function clashLines(
  snapshot: Snapshot,
  calendar: Calendar,
  changed: Occurrence,
  isWholeSeries: boolean,
  viewer: Zone,
  own?: Series,
): string[] {
  const year = { from: changed.from, to: changed.from + YEAR, viewer, most: MOST_CHECKED };
  const mine = (isWholeSeries ? occurrencesOf(changed.series, year) : [changed]).filter(({ part }) =>
    isBusy(part, calendar),
  );
  if (mine.length === 0) return [];
  const span = { from: changed.from, to: Math.max(...mine.map(({ to }) => to)), viewer, most: LIMITS.occurrences * 5 };
  const { listed, gaps } = collect(snapshot, { ...span, accepts: isBusy });
  const clashes = listed.filter(({ occurrence: other }) => {
    const isItself = other.series === own && (isWholeSeries || other.key === changed.key);
    return !isItself && mine.some(({ from, to }) => other.from < to && other.to > from);
  });
  const reach = listed.length === span.most ? (listed.at(-1)?.occurrence.from as number) : span.to;
  const checked = mine.length > 1 || reach < span.to ? ` up to ${dayAt(reach, viewer)}` : '';
  const since = isWholeSeries && hasEarlier(changed.series, changed.key) ? ` from ${dayAt(changed.from, viewer)}` : '';
  return [
    `Clashes${since}${checked}: ${clashes.length || 'none'}${gaps.length > 0 ? `, as far as is known (${oneLine(gaps[0] as string, 200)})` : ''}`,
    ...clashes
      .slice(0, MOST_CLASHES)
      .map(
        (one) =>
          `  ${quoted(one.occurrence.part.title, 80)} in ${one.calendar.name}, ${whenText(one.occurrence, viewer)}`,
      ),
    ...(clashes.length > MOST_CLASHES ? [`  and ${count(clashes.length - MOST_CLASHES, 'other')}`] : []),
  ];
}
