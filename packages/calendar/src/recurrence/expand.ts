// Expands a rule on the wall clock, a day at a time. The work follows the days asked for, not the times in them, so
// a rule that fires every second, or never, costs about the same as any other.
import { DAY, firstAtLeast, HOUR, LAST_WALL, MINUTE, modulo, SECOND, timeOfDay, YEAR } from '../time/wall.ts';
import { DayPicker, matchesPosition } from './days.ts';
import type { Rule } from './rule.ts';

const UNITS: Partial<Record<Rule['frequency'], number>> = { SECONDLY: SECOND, MINUTELY: MINUTE, HOURLY: HOUR };
const CLOCK_FIELDS = [
  { part: 'BYHOUR', size: HOUR, cycle: 24 },
  { part: 'BYMINUTE', size: MINUTE, cycle: 60 },
  { part: 'BYSECOND', size: SECOND, cycle: 60 },
] as const;
const COUNT_AHEAD = 10 * YEAR;

type DayTimes = { day: number; times: number[] };

const readClockField = (wall: number, size: number, cycle: number): number =>
  Math.floor(timeOfDay(wall) / size) % cycle;

/** The times that the rule picks inside one `unit`. */
function listTimes(unit: number, rule: Rule, start: number): number[] {
  if (unit === DAY && !rule.BYHOUR && !rule.BYMINUTE && !rule.BYSECOND) return [timeOfDay(start)];
  let times = [0];
  for (const { part, size, cycle } of CLOCK_FIELDS) {
    if (size >= unit) continue;
    const values = rule[part]?.filter((value) => value < cycle) ?? [readClockField(start, size, cycle)];
    times = times.flatMap((time) => values.map((value) => time + value * size));
  }
  return times;
}

/** A rule with one start. It keeps what is costly to work out. */
class Expansion {
  readonly start: number;
  readonly #rule: Rule;
  /** Set for a rule finer than daily. */
  readonly #unit: number | undefined;
  readonly #picker: DayPicker;
  /** The times that it picks inside one unit, or one day. */
  readonly #times: number[];
  /** A day's times, by when in the day the rule first steps. */
  #byPhase?: Map<number, number[]>;
  /** Where its COUNT runs out, or Infinity if that is after `#countedTo`. */
  #last = Infinity;
  #countedTo = -Infinity;

  constructor(rule: Rule, start: number) {
    this.start = start;
    this.#rule = rule;
    this.#unit = UNITS[rule.frequency];
    this.#picker = new DayPicker(rule, this.#unit ? 1 : rule.interval, start);
    this.#times = listTimes(this.#unit ?? DAY, rule, start).filter(
      (_, index, all) => !this.#unit || !rule.BYSETPOS || matchesPosition(rule.BYSETPOS, index, all.length),
    );
  }

  *timesByDay(from: number, to: number): Generator<DayTimes> {
    const picker = this.#picker;
    for (let period = picker.findPeriod(from); ; period += picker.interval) {
      const days = picker.listDays(period, Math.min(to, LAST_WALL));
      if (!days) return;
      if (!this.#unit && this.#rule.BYSETPOS) yield* pickPositions(this.#rule.BYSETPOS, days, this.#times);
      else for (const day of days) yield { day, times: this.#unit ? this.#listSteps(this.#unit, day) : this.#times };
    }
  }

  /** The last time that its COUNT allows, if that comes by `to`. */
  lastCounted(to: number): number {
    const { count } = this.#rule;
    if (!count || this.#last < Infinity || to <= this.#countedTo) return this.#last;
    this.#countedTo = to + COUNT_AHEAD;
    const cycle = this.#measureCycle();
    const cycles = cycle ? Math.floor((count - 1) / cycle.fires) : 0;
    const skipped = cycles * (cycle?.length ?? 0);
    let left = count - cycles * (cycle?.fires ?? 0);
    for (const { day, times } of this.timesByDay(this.start, this.#countedTo)) {
      const first = firstAtLeast(times, this.start - day);
      if (first + left <= times.length) {
        this.#last = skipped + day + (times[first + left - 1] as number);
        return this.#last;
      }
      left -= times.length - first;
    }
    return Infinity;
  }

  /** A plain daily or weekly rule fires equally often in each of its periods, so they need not be counted one by one. */
  #measureCycle(): { fires: number; length: number } | undefined {
    const { frequency, interval, BYDAY, BYMONTH, BYMONTHDAY, BYYEARDAY, BYSETPOS } = this.#rule;
    const isByDayOrWeek = frequency === 'WEEKLY' || (frequency === 'DAILY' && !BYDAY);
    const days = frequency === 'WEEKLY' ? 7 : 1;
    if (!isByDayOrWeek || BYMONTH || BYMONTHDAY || BYYEARDAY || BYSETPOS) return undefined;
    const fires =
      (this.#picker.listDays(this.#picker.findPeriod(this.start), Infinity)?.length ?? 0) * this.#times.length;
    return fires > 0 ? { fires, length: days * interval * DAY } : undefined;
  }

  #listSteps(unit: number, day: number): number[] {
    const rule = this.#rule;
    const step = unit * rule.interval;
    const phase = Math.min(DAY, modulo(this.start - modulo(this.start, unit) - day, step));
    this.#byPhase ??= new Map();
    const known = this.#byPhase.get(phase);
    if (known) return known;
    const limits = CLOCK_FIELDS.filter(({ part, size }) => size >= unit && rule[part]);
    const times: number[] = [];
    for (let time = phase; time < DAY; time += step) {
      if (limits.every(({ part, size, cycle }) => rule[part]?.includes(readClockField(time, size, cycle))))
        for (const offset of this.#times) times.push(time + offset);
    }
    this.#byPhase.set(phase, times);
    return times;
  }
}

/** What BYSETPOS picks from one period. */
function pickPositions(positions: number[], days: number[], times: number[]): DayTimes[] {
  const total = days.length * times.length;
  const indexes = new Set(positions.map((position) => (position > 0 ? position - 1 : total + position)));
  return [...indexes]
    .filter((index) => index >= 0 && index < total)
    .sort((a, b) => a - b)
    .map((index) => ({
      day: days[Math.floor(index / times.length)] as number,
      times: [times[index % times.length] as number],
    }));
}

const expansions = new WeakMap<Rule, Expansion>();

function getExpansion(rule: Rule, start: number): Expansion {
  const known = expansions.get(rule);
  if (known?.start === start) return known;
  const expansion = new Expansion(rule, start);
  expansions.set(rule, expansion);
  return expansion;
}

/** The wall times of a rule from `from` to `to`, both included. UNTIL needs a zone, so the caller puts it in `to`. */
export function* expandRule(rule: Rule, start: number, from: number, to: number): Generator<number> {
  const first = Math.max(from, start);
  if (to < first) return;
  const expansion = getExpansion(rule, start);
  const last = Math.min(to, expansion.lastCounted(to));
  if (last < first) return;
  for (const { day, times } of expansion.timesByDay(first, last)) {
    for (let index = firstAtLeast(times, first - day); index < times.length; index++) {
      const wall = day + (times[index] as number);
      if (wall > last) return;
      yield wall;
    }
  }
}

/** A wall time after which a rule does not fire, if its COUNT runs out by `to`. Otherwise Infinity. */
export const findCountEnd = (rule: Rule, start: number, to: number): number =>
  rule.count ? getExpansion(rule, start).lastCounted(to) : Infinity;

/** How many times a rule fires before `wall`, leaving its COUNT aside. */
export function countBefore(rule: Rule, start: number, wall: number): number {
  let total = 0;
  for (const { day, times } of getExpansion(rule, start).timesByDay(start, wall))
    total += Math.max(0, firstAtLeast(times, wall - day) - firstAtLeast(times, start - day));
  return total;
}
