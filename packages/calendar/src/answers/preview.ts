// What a person reads before approving. It is worked out from the edited text, and holds nothing random or dated.
import { count, shorten } from '@plugboard/core';
import { collect, isBusy } from '../agenda/collect.ts';
import { allOccurrences, isEndless, type Occurrence, occurrencesOf } from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import type { Component } from '../ical/component.ts';
import { addressOf } from '../ical/text.ts';
import { LIMITS } from '../limits.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';
import { dayAt, oneLine, whenText } from './wording.ts';

const MOST_CLASHES = 5;
const MOST_CHECKED = 400;

export const quoted = (text: string, most = 200): string => JSON.stringify(shorten(text, most));

/** New values are shown whole, since they are what gets written. */
export function fieldLines(before: Record<string, string> | undefined, after: Record<string, string>): string[] {
  return Object.entries(after).flatMap(([name, value]) => {
    const old = before?.[name] ?? '';
    if (value === old) return [];
    return `${name}: ${before ? `${old ? quoted(old, name === 'Description' ? 300 : 2000) : 'none'} → ` : ''}${value ? quoted(value, Infinity) : 'none'}`;
  });
}

/** How many occurrences a series has from `fromKey` on, and over which days. */
export function extentOf(series: Series, viewer: Zone, fromKey = -Infinity): string {
  if (isEndless(series)) {
    const from = Math.max(fromKey, series.frame.wall - YEAR);
    const firstYear = occurrencesOf(series, { from, to: from + LIMITS.rangeYears * YEAR, viewer, most: 1 })[0];
    return firstYear ? `all from ${dayAt(firstYear.from, viewer)} on, with no end` : 'none';
  }
  const every = allOccurrences(series, viewer);
  const chosen = every.filter(({ key }) => key >= fromKey);
  if (every.length === LIMITS.occurrences) return `at least ${Math.max(1, chosen.length)}`;
  const [first, last] = [chosen[0], chosen.at(-1)];
  return first && last && first !== last
    ? `${chosen.length}, from ${dayAt(first.from, viewer)} to ${dayAt(last.from, viewer)}`
    : String(chosen.length);
}

/** `changed` is looked at for a year from its first occurrence. `own` is the series as it was, which is no clash. */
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
  return [
    `Clashes${checked}: ${clashes.length || 'none'}${gaps.length > 0 ? `, as far as is known (${oneLine(gaps[0] as string, 200)})` : ''}`,
    ...clashes
      .slice(0, MOST_CLASHES)
      .map(
        (one) =>
          `  ${quoted(one.occurrence.part.title, 80)} in ${one.calendar.name}, ${whenText(one.occurrence, viewer)}`,
      ),
    ...(clashes.length > MOST_CLASHES ? [`  and ${count(clashes.length - MOST_CLASHES, 'other')}`] : []),
  ];
}

/** `events` are the components before and after. A reply goes to the organizer alone. */
export function mailLine({ sendsMail, addresses }: Calendar, events: Component[], isReply = false): string {
  const lines = events.flatMap((event) => [...event.all('ORGANIZER'), ...(isReply ? [] : event.all('ATTENDEE'))]);
  const others = [...new Set(lines.map(addressOf))]
    .filter((address) => !addresses.includes(address))
    .map((address) => oneLine(address, 254));
  if (others.length === 0) return 'Email: nobody';
  return sendsMail
    ? `Email: the server may write to ${others.join(', ')}`
    : `Email: none is sent from a file, but a program that syncs it may write to ${others.join(', ')}`;
}
