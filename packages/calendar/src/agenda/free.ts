import { InvalidInput, shorten } from '@plugboard/core';
import type { Span } from '../time/typed.ts';
import { DAY, HOUR, midnight, MINUTE, modulo, weekday } from '../time/wall.ts';
import { toInstant, toWall, type Zone } from '../time/zones.ts';

export const USUAL_HOURS = 'Mon-Fri 09:00-17:00';

const TIME = String.raw`(\d\d?)(?::([0-5]\d))?\s*(am|pm)?`;
const SHIFT = new RegExp(String.raw`\s*(?:([a-z][a-z\s,-]*?):?\s*)?${TIME}\s*-\s*${TIME}\s*(?:[,;]|$)`, 'gy');
const DAY_RUNS: Record<string, string> = { weekdays: 'mon-fri', weekends: 'sat-sun', daily: 'mon-sun' };
const FULL_DAY_NAMES = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

function invalidHours(hours: string): never {
  throw new InvalidInput(
    `hours "${shorten(hours, 60)}" cannot be read. Use the 24-hour clock, as in "Mon-Thu 09:00-17:00, Fri 09:00-12:00", or "any".`,
  );
}

function daysIn(text: string, hours: string): number[] {
  const runs = text.replace(/\s*-\s*/g, '-').match(/[^\s,]+/g) ?? [];
  return runs.flatMap((run) => {
    const ends = run
      .split('-')
      .map((name) => FULL_DAY_NAMES.findIndex((day) => name.length > 2 && `${day}s`.startsWith(name)));
    const [first = -1, last = first] = ends;
    if (ends.includes(-1) || ends.length > 2) invalidHours(hours);
    return Array.from({ length: modulo(last - first, 7) + 1 }, (_, index) => (first + index) % 7);
  });
}

function timeFrom([hour, minute = '0', half]: (string | undefined)[], hours: string): number {
  if (half && Number(hour) > 12) invalidHours(hours);
  return (half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)) * HOUR + Number(minute) * MINUTE;
}

const plainHours = (hours: string): string =>
  hours
    .trim()
    .toLowerCase()
    .replace(/[–—]|\bto\b/g, '-')
    .replace(/[/&]|\band\b/g, ',')
    .replace(/weekdays|weekends|daily/g, (word) => DAY_RUNS[word] as string);

/** Times without days take the days before them, or every day. A shift that ends before it starts runs overnight. */
export function workingSpans(hours: string, zone: Zone, range: Span): Span[] {
  const text = plainHours(hours);
  if (text === 'any') return [range];
  const shifts = [...text.matchAll(SHIFT)];
  if (shifts.map(([whole]) => whole).join('') !== text || !text) invalidHours(hours);
  const spans: Span[] = [];
  let days = [0, 1, 2, 3, 4, 5, 6];
  for (const [, names, ...times] of shifts) {
    days = names ? daysIn(names, hours) : days;
    const [opens, closes] = [timeFrom(times.slice(0, 3), hours), timeFrom(times.slice(3), hours)];
    // "9-5" and "9:00-5:00" mean an afternoon, not a night, and "1-5pm" does not begin at 01:00.
    const isAmbiguous = Boolean(times[2]) !== Boolean(times[5]) || (!times[5] && closes <= opens && opens < 12 * HOUR);
    if (opens >= DAY || closes > DAY || isAmbiguous) invalidHours(hours);
    for (let day = midnight(toWall(zone, range.from)) - DAY; day < range.to + DAY; day += DAY) {
      if (days.includes(weekday(day)))
        spans.push({
          from: toInstant(zone, day + opens),
          to: toInstant(zone, day + closes + (closes <= opens ? DAY : 0)),
        });
    }
  }
  return spans;
}

/** What is left of `range` once `taken` is removed. */
export function remainder(range: Span, taken: Span[]): Span[] {
  const left: Span[] = [];
  let at = range.from;
  for (const { from, to } of taken.toSorted((a, b) => a.from - b.from)) {
    if (from >= range.to) break;
    if (from > at) left.push({ from: at, to: from });
    at = Math.max(at, to);
  }
  return at < range.to ? [...left, { from: at, to: range.to }] : left;
}
