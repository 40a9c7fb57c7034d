// Working hours as a caller types them, such as "Mon-Thu 09:00-17:00, Fri 9am-12pm".
import { InvalidInput, shorten } from '@plugboard/core';
import type { Span } from './typed.ts';
import { DAY, HOUR, midnight, MINUTE, modulo, weekday } from './wall.ts';
import { toInstant, toWall, type Zone } from './zones.ts';

const TIME = String.raw`(\d\d?)(?::([0-5]\d))?\s*(am|pm)?`;
const SHIFT = new RegExp(String.raw`\s*(?:([a-z][a-z\s,-]*?):?\s*)?${TIME}\s*-\s*${TIME}\s*(?:[,;]|$)`, 'gy');
const DAY_RUNS: Record<string, string> = { weekdays: 'mon-fri', weekends: 'sat-sun', daily: 'mon-sun' };
const DAY_NAMES = ['mondays', 'tuesdays', 'wednesdays', 'thursdays', 'fridays', 'saturdays', 'sundays'];
const NOON = 12 * HOUR;

function refuseHours(hours: string): never {
  throw new InvalidInput(
    `hours "${shorten(hours, 60)}" cannot be read. Use the 24-hour clock, as in "Mon-Thu 09:00-17:00, Fri 09:00-12:00", or "any".`,
  );
}

function parseDays(text: string, hours: string): number[] {
  const runs = text.replace(/\s*-\s*/g, '-').match(/[^\s,]+/g) ?? [];
  return runs.flatMap((run) => {
    const ends = run.split('-').map((name) => DAY_NAMES.findIndex((day) => name.length > 2 && day.startsWith(name)));
    const [first = -1, last = first] = ends;
    if (ends.includes(-1) || ends.length > 2) refuseHours(hours);
    return Array.from({ length: modulo(last - first, 7) + 1 }, (_, index) => (first + index) % 7);
  });
}

function parseTime([hour, minute = '0', amOrPm]: (string | undefined)[], hours: string): number {
  const time = Number(hour) * HOUR + Number(minute) * MINUTE;
  if (!amOrPm) return time;
  if (Number(hour) > 12) refuseHours(hours);
  return (time % NOON) + (amOrPm === 'pm' ? NOON : 0);
}

/** From `TIME`'s groups, twice over. A shift that ends before it starts runs overnight. */
function parseShift(groups: (string | undefined)[], hours: string): { opens: number; closes: number } {
  const [opening, closing] = [groups.slice(0, 3), groups.slice(3)];
  const [opens, closes] = [parseTime(opening, hours), parseTime(closing, hours)];
  const [opensWithAmPm, closesWithAmPm] = [opening, closing].map(([, , amOrPm]) => amOrPm !== undefined);
  const isOvernight = closes <= opens;
  // "9-5" and "9:00-5:00" mean an afternoon, not a night, and "1-5pm" does not begin at 01:00.
  const isAmbiguous = opensWithAmPm !== closesWithAmPm || (!closesWithAmPm && isOvernight && opens < NOON);
  if (opens >= DAY || closes > DAY || isAmbiguous) refuseHours(hours);
  return { opens, closes: isOvernight ? closes + DAY : closes };
}

const normalize = (hours: string): string =>
  hours
    .trim()
    .toLowerCase()
    .replace(/[–—]|\bto\b/g, '-')
    .replace(/[/&]|\band\b/g, ',')
    .replace(/weekdays|weekends|daily/g, (word) => DAY_RUNS[word] as string);

/** Times without days take the days before them, or every day. */
export function listWorkingSpans(hours: string, zone: Zone, range: Span): Span[] {
  const text = normalize(hours);
  if (text === 'any') return [range];
  const shifts = [...text.matchAll(SHIFT)];
  if (!text || shifts.map(([whole]) => whole).join('') !== text) refuseHours(hours);
  const spans: Span[] = [];
  let days = [0, 1, 2, 3, 4, 5, 6];
  for (const [, names, ...times] of shifts) {
    if (names) days = parseDays(names, hours);
    const { opens, closes } = parseShift(times, hours);
    for (let day = midnight(toWall(zone, range.from)) - DAY; day < range.to + DAY; day += DAY) {
      if (days.includes(weekday(day)))
        spans.push({ from: toInstant(zone, day + opens), to: toInstant(zone, day + closes) });
    }
  }
  return spans;
}
