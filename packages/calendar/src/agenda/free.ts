import { InvalidInput, shorten } from '@plugboard/core';
import type { Span } from '../time/typed.ts';
import { DAY, DAY_NAMES, HOUR, midnight, MINUTE, modulo, weekday } from '../time/wall.ts';
import { toInstant, toWall, type Zone } from '../time/zones.ts';

export const USUAL_HOURS = 'Mon-Fri 09:00-17:00';

const SHIFT = /\s*(?:([a-z][a-z\s,-]*?)\s*)?(\d\d?)(?::([0-5]\d))?\s*-\s*(\d\d?)(?::([0-5]\d))?\s*(?:[,;]|$)/giy;

function invalidHours(hours: string): never {
  throw new InvalidInput(
    `hours "${shorten(hours, 60)}" cannot be read. Use the 24-hour clock, as in "Mon-Thu 09:00-17:00, Fri 09:00-12:00", or "any".`,
  );
}

function daysIn(text: string, hours: string): number[] {
  return text.split(',').flatMap((run) => {
    const ends = run
      .split('-')
      .map((name) => DAY_NAMES.findIndex((day) => name.trim().toLowerCase().startsWith(day.toLowerCase())));
    const [first = -1, last = first] = ends;
    if (ends.includes(-1)) invalidHours(hours);
    return Array.from({ length: modulo(last - first, 7) + 1 }, (_, index) => (first + index) % 7);
  });
}

/** Times without days take the days before them, or every day. A shift that ends before it starts runs overnight. */
export function workingSpans(hours: string, zone: Zone, range: Span): Span[] {
  const text = hours.trim().replace(/[–—]/g, '-');
  if (/^any$/i.test(text)) return [range];
  const shifts = [...text.matchAll(SHIFT)];
  if (shifts.map(([whole]) => whole).join('') !== text || !text) invalidHours(hours);
  const spans: Span[] = [];
  let days = [0, 1, 2, 3, 4, 5, 6];
  for (const [, names, openHour, openMinute = 0, closeHour, closeMinute] of shifts) {
    days = names ? daysIn(names, hours) : days;
    const opens = Number(openHour) * HOUR + Number(openMinute) * MINUTE;
    const closes = Number(closeHour) * HOUR + Number(closeMinute ?? 0) * MINUTE;
    // "9-5" and "9:00-5:00" mean an afternoon, not a night.
    if (opens >= DAY || closes > DAY || (closes <= opens && opens < 12 * HOUR)) invalidHours(hours);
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
