// Which days a rule picks. Days are wall times at midnight.
import { DAY, dayOfMonth, midnight, modulo, monthOf, monthStart, weekday } from '../time/wall.ts';
import { leavesMonthUnsaid, type Rule } from './rule.ts';

const WEEK = 7 * DAY;

/** Whether the item at `index` of `length` is one that `wanted` counts from the start (1) or from the end (-1). */
export const isAt = (wanted: number[], index: number, length: number): boolean =>
  wanted.includes(index + 1) || wanted.includes(index - length);

/** What a rule leaves unsaid comes from its start. */
function completed(rule: Rule, start: number): Rule {
  const BYMONTH = rule.BYMONTH ?? [modulo(monthOf(start), 12) + 1];
  if (leavesMonthUnsaid(rule)) return { ...rule, BYMONTH };
  if (rule.BYDAY || rule.BYMONTHDAY || rule.BYYEARDAY) return rule;
  if (rule.frequency === 'WEEKLY' || rule.BYWEEKNO) return { ...rule, BYDAY: [{ day: weekday(start), nth: 0 }] };
  if (rule.frequency === 'MONTHLY') return { ...rule, BYMONTHDAY: [dayOfMonth(start)] };
  if (rule.frequency !== 'YEARLY') return rule;
  return { ...rule, BYMONTHDAY: [dayOfMonth(start)], BYMONTH };
}

function dayFilter({ frequency, BYDAY, BYMONTH, BYMONTHDAY, BYYEARDAY }: Rule): (day: number) => boolean {
  const countsInYear = frequency === 'YEARLY' && !BYMONTH;
  const hasNth = (frequency === 'YEARLY' || frequency === 'MONTHLY') && BYDAY?.some(({ nth }) => nth !== 0);
  const weekdays = BYDAY?.reduce((bits, { day }) => bits | (1 << day), 0) ?? -1;
  let [month, from, to, yearFrom, yearTo] = [0, 0, 0, 0, 0];
  return (day) => {
    const dayOfWeek = weekday(day);
    if ((weekdays & (1 << dayOfWeek)) === 0) return false;
    if (!BYMONTH && !BYMONTHDAY && !BYYEARDAY && !hasNth) return true;
    if (day < from || day >= to) {
      month = monthOf(day);
      const january = month - modulo(month, 12);
      [from, to, yearFrom, yearTo] = [
        monthStart(month),
        monthStart(month + 1),
        monthStart(january),
        monthStart(january + 12),
      ];
    }
    if (BYMONTH && !BYMONTH.includes(modulo(month, 12) + 1)) return false;
    if (BYMONTHDAY && !isAt(BYMONTHDAY, (day - from) / DAY, (to - from) / DAY)) return false;
    if (BYYEARDAY && !isAt(BYYEARDAY, (day - yearFrom) / DAY, (yearTo - yearFrom) / DAY)) return false;
    if (!hasNth || !BYDAY) return true;
    const forward = Math.floor((day - (countsInYear ? yearFrom : from)) / WEEK) + 1;
    const backward = -Math.ceil(((countsInYear ? yearTo : to) - day) / WEEK);
    return BYDAY.some(({ day: wanted, nth }) => wanted === dayOfWeek && [0, forward, backward].includes(nth));
  };
}

/** Numbers the periods of a rule: its days, weeks, months or years. */
function periodsOf({ frequency, weekStart, BYWEEKNO }: Rule): {
  at(day: number): number;
  begin(period: number): number;
} {
  const weekOf = (day: number): number => day - modulo(weekday(day) - weekStart, 7) * DAY;
  const yearOf = (day: number): number => Math.floor(monthOf(day) / 12);
  if (frequency === 'MONTHLY') return { at: monthOf, begin: monthStart };
  // Week 1 is the one that holds 4 January, so such a year may begin in December.
  if (frequency === 'YEARLY' && BYWEEKNO)
    return { at: (day) => yearOf(weekOf(day) + 3 * DAY), begin: (year) => weekOf(monthStart(year * 12) + 3 * DAY) };
  if (frequency === 'YEARLY') return { at: yearOf, begin: (year) => monthStart(year * 12) };
  const [length, origin] = frequency === 'WEEKLY' ? [WEEK, weekOf(0)] : [DAY, 0];
  return { at: (day) => Math.floor((day - origin) / length), begin: (period) => origin + period * length };
}

/** The days that a rule with one start picks, period by period. */
export class DayPicker {
  readonly #passes: (day: number) => boolean;
  readonly #periods: ReturnType<typeof periodsOf>;
  readonly #weeks: number[] | undefined;
  readonly #first: number;
  readonly interval: number;

  constructor(rule: Rule, interval: number, start: number) {
    this.#passes = dayFilter(completed(rule, start));
    this.#periods = periodsOf(rule);
    this.#weeks = rule.frequency === 'YEARLY' ? rule.BYWEEKNO : undefined;
    this.#first = this.#periods.at(midnight(start));
    this.interval = interval;
  }

  /** The first of the rule's periods that is not over by `wall`. */
  periodFrom(wall: number): number {
    const skipped = Math.max(0, Math.ceil((this.#periods.at(midnight(wall)) - this.#first) / this.interval));
    return this.#first + skipped * this.interval;
  }

  /** Undefined if the period begins after `to`. */
  daysIn(period: number, to: number): number[] | undefined {
    const opening = this.#periods.begin(period);
    if (!(opening <= to)) return undefined;
    const closing = this.#periods.begin(period + 1);
    const weeks = this.#weeks;
    const days: number[] = [];
    for (let day = opening; day < closing; day += DAY) {
      if (weeks && !isAt(weeks, Math.floor((day - opening) / WEEK), (closing - opening) / WEEK)) continue;
      if (this.#passes(day)) days.push(day);
    }
    return days;
  }
}
