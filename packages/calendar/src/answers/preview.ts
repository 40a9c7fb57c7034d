// What a person reads before approving. It is worked out from the edited text, and holds nothing random or dated.
import { untrusted } from '@plugboard/core';
import type { Opened } from '../agenda/targets.ts';
import { allOccurrences, isEndless, type Occurrence, occurrencesOf } from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import type { Component } from '../ical/component.ts';
import { endOf, instantOf } from '../ical/stamp.ts';
import { addressOf } from '../ical/text.ts';
import { LIMITS } from '../limits.ts';
import type { Calendar } from '../sources/source.ts';
import { namedDate, YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';
import { allDayText, dayAt, oneLine, quoted, spanText, whenText } from './wording.ts';

export const SCOPES = {
  this: 'one occurrence',
  following: 'this and the following occurrences',
  all: 'a whole series',
};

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

/** The time that an occurrence would have if it were no exception. */
function usualTime({ series, key }: Occurrence, viewer: Zone): string | undefined {
  const start = series.slotAt(key)?.stamp;
  if (!start || !series.master) return undefined;
  const { length } = series.master;
  if (start.form === 'date') return `${namedDate(start.wall)} ${allDayText({ start, length })}`;
  return spanText({ from: instantOf(start, viewer), to: endOf(start, length, viewer) }, viewer);
}

/** An exception's own times and texts say nothing of what happens to the rest of its series. `shown` is its own change. */
export function restOfSeriesLines(
  before: Occurrence,
  after: Occurrence,
  viewer: Zone,
  changes: string[],
  shown: string[],
): string[] {
  if (!before.part.recurrenceId || !after.series.repeats) return [];
  const [old, now] = [usualTime(before, viewer), usualTime(after, viewer)];
  return [
    ...(old && now && old !== now ? [`The others move as ${old} → ${now}`] : []),
    ...changes.filter((line) => !shown.includes(line)).map((line) => `In the others, ${line}`),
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

export const previewOf = (heading: string, lines: string[]): string =>
  `${heading}\n${untrusted(lines.join('\n'), 'exact')}`;

/** The preview of a change to an event that exists. */
export function changePreview(
  verb: string,
  { calendar, series, occurrence, scope, notes }: Opened,
  viewer: Zone,
  lines: string[],
): string {
  const extent = scope === 'this' ? 1 : extentOf(series, viewer, scope === 'all' ? undefined : occurrence.key);
  return previewOf(`${verb} ${series.repeats ? SCOPES[scope] : 'an event'}`, [
    `${quoted(occurrence.part.title)} in ${calendar.name}`,
    `Occurrences affected: ${extent}`,
    `Before: ${whenText(occurrence, viewer)}`,
    ...lines,
    ...notes,
  ]);
}
