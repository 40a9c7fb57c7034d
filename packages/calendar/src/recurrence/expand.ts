// Expands a rule on the wall clock, a day at a time. The work follows the days asked for, not the times in them, so
// a rule that fires every second, or never, costs about the same as any other.
import { DAY, firstAtLeast, HOUR, MINUTE, modulo, SECOND, timeOfDay } from '../time/wall.ts';
import { daysByPeriod, isAt } from './days.ts';
import type { Rule } from './rule.ts';

const UNITS: Partial<Record<Rule['frequency'], number>> = { SECONDLY: SECOND, MINUTELY: MINUTE, HOURLY: HOUR };
const CLOCK_FIELDS = [
  { part: 'BYHOUR', size: HOUR, cycle: 24 },
  { part: 'BYMINUTE', size: MINUTE, cycle: 60 },
  { part: 'BYSECOND', size: SECOND, cycle: 60 },
] as const;
const LAST_WALL = Date.UTC(9999, 11, 30);

type DayTimes = [day: number, times: number[]];

const fieldOf = (wall: number, size: number, cycle: number): number => Math.floor(timeOfDay(wall) / size) % cycle;

/** The times that the rule picks inside one `unit`. */
function timesWithin(unit: number, rule: Rule, start: number): number[] {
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
  const byPhase = new Map<number, number[]>();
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

/** The wall times of a rule from `from` to `to`, both included. UNTIL needs a zone, so the caller puts it in `to`. */
export function* slotsOf(rule: Rule, start: number, from: number, to: number): Generator<number> {
  if (to < start || to < from) return;
  let left = rule.count ?? Infinity;
  for (const [day, times] of timesByDay(rule, start, rule.count ? start : Math.max(from, start), to)) {
    const first = day < start ? firstAtLeast(times, start - day) : 0;
    const end = Math.min(times.length, first + left);
    for (let index = Math.max(first, firstAtLeast(times, from - day)); index < end; index++) {
      const wall = day + (times[index] as number);
      if (wall > to) return;
      yield wall;
    }
    left -= end - first;
    if (left <= 0) return;
  }
}

/** How many times a rule fires before `wall`, leaving its COUNT aside. */
export function countBefore(rule: Rule, start: number, wall: number): number {
  let total = 0;
  for (const [day, times] of timesByDay(rule, start, start, wall))
    total += Math.max(0, firstAtLeast(times, wall - day) - firstAtLeast(times, start - day));
  return total;
}
