// Expands a rule on the wall clock, a day at a time. The work follows the days asked for, not the times in them, so
// a rule that fires every second, or never, costs about the same as any other.
import { DAY, firstAtLeast, HOUR, MINUTE, modulo, SECOND, timeOfDay, YEAR } from '../time/wall.ts';
import { daysByPeriod, isAt } from './days.ts';
import type { Rule } from './rule.ts';

const UNITS: Partial<Record<Rule['frequency'], number>> = { SECONDLY: SECOND, MINUTELY: MINUTE, HOURLY: HOUR };
const CLOCK_FIELDS = [
  { part: 'BYHOUR', size: HOUR, cycle: 24 },
  { part: 'BYMINUTE', size: MINUTE, cycle: 60 },
  { part: 'BYSECOND', size: SECOND, cycle: 60 },
] as const;
const LAST_WALL = Date.UTC(9999, 11, 30);
const COUNT_AHEAD = 10 * YEAR;

type DayTimes = [day: number, times: number[]];

/** What is costly to work out about a rule with one start. */
interface Memo {
  start: number;
  /** For a rule finer than daily, a day's times by when in the day it first steps. */
  byPhase?: Map<number, number[]>;
  /** Where its COUNT runs out, or Infinity if that is after `countedTo`. */
  last: number;
  countedTo: number;
}

const memos = new WeakMap<Rule, Memo>();

function memoOf(rule: Rule, start: number): Memo {
  if (memos.get(rule)?.start !== start) memos.set(rule, { start, last: Infinity, countedTo: -Infinity });
  return memos.get(rule) as Memo;
}

const fieldOf = (wall: number, size: number, cycle: number): number => Math.floor(timeOfDay(wall) / size) % cycle;

/** The times that the rule picks inside one `unit`. */
function timesWithin(unit: number, rule: Rule, start: number): number[] {
  if (unit === DAY && !rule.BYHOUR && !rule.BYMINUTE && !rule.BYSECOND) return [timeOfDay(start)];
  let times = [0];
  for (const { part, size, cycle } of CLOCK_FIELDS) {
    if (size >= unit) continue;
    const values = rule[part]?.filter((value) => value < cycle) ?? [fieldOf(start, size, cycle)];
    times = times.flatMap((time) => values.map((value) => time + value * size));
  }
  return times;
}

function* withinDays(unit: number, rule: Rule, start: number, from: number, to: number): Generator<DayTimes> {
  const step = unit * rule.interval;
  const inside = timesWithin(unit, rule, start).filter(
    (_, index, all) => !rule.BYSETPOS || isAt(rule.BYSETPOS, index, all.length),
  );
  const limits = CLOCK_FIELDS.filter(({ part, size }) => size >= unit && rule[part]);
  const byPhase = (memoOf(rule, start).byPhase ??= new Map<number, number[]>());
  for (const [day = 0] of daysByPeriod(rule, 1, start, from, to)) {
    const phase = modulo(start - modulo(start, unit) - day, step);
    if (phase >= DAY) continue;
    const times = byPhase.get(phase) ?? [];
    for (let time = phase; time < DAY && !byPhase.has(phase); time += step) {
      if (limits.every(({ part, size, cycle }) => rule[part]?.includes(fieldOf(time, size, cycle))))
        for (const offset of inside) times.push(time + offset);
    }
    byPhase.set(phase, times);
    yield [day, times];
  }
}

function* acrossDays(rule: Rule, start: number, from: number, to: number): Generator<DayTimes> {
  const times = timesWithin(DAY, rule, start);
  for (const days of daysByPeriod(rule, rule.interval, start, from, to)) {
    if (!rule.BYSETPOS) {
      for (const day of days) yield [day, times];
      continue;
    }
    const total = days.length * times.length;
    const indexes = new Set(rule.BYSETPOS.map((position) => (position > 0 ? position - 1 : total + position)));
    for (const index of [...indexes].filter((one) => one >= 0 && one < total).sort((a, b) => a - b))
      yield [days[Math.floor(index / times.length)] as number, [times[index % times.length] as number]];
  }
}

function timesByDay(rule: Rule, start: number, from: number, to: number): Generator<DayTimes> {
  const unit = UNITS[rule.frequency];
  const last = Math.min(to, LAST_WALL);
  return unit ? withinDays(unit, rule, start, from, last) : acrossDays(rule, start, from, last);
}

/** The last time that a rule's COUNT allows, if it comes by `to`. */
function lastCounted(rule: Rule, count: number, start: number, to: number): number {
  const memo = memoOf(rule, start);
  if (memo.last < Infinity || to <= memo.countedTo) return memo.last;
  memo.countedTo = to + COUNT_AHEAD;
  let left = count;
  for (const [day, times] of timesByDay(rule, start, start, memo.countedTo)) {
    const first = firstAtLeast(times, start - day);
    if (first + left <= times.length) return (memo.last = day + (times[first + left - 1] as number));
    left -= times.length - first;
  }
  return Infinity;
}

/** The wall times of a rule from `from` to `to`, both included. UNTIL needs a zone, so the caller puts it in `to`. */
export function* slotsOf(rule: Rule, start: number, from: number, to: number): Generator<number> {
  const first = Math.max(from, start);
  if (to < first) return;
  const last = rule.count ? Math.min(to, lastCounted(rule, rule.count, start, to)) : to;
  if (last < first) return;
  for (const [day, times] of timesByDay(rule, start, first, last)) {
    for (let index = firstAtLeast(times, first - day); index < times.length; index++) {
      const wall = day + (times[index] as number);
      if (wall > last) return;
      yield wall;
    }
  }
}

/** How many times a rule fires before `wall`, leaving its COUNT aside. */
export function countBefore(rule: Rule, start: number, wall: number): number {
  let total = 0;
  for (const [day, times] of timesByDay(rule, start, start, wall))
    total += Math.max(0, firstAtLeast(times, wall - day) - firstAtLeast(times, start - day));
  return total;
}
