// Which days a rule picks. Days are wall times at midnight.
import type { Span } from '../time/typed.ts';
import { DAY, monthOfYear, dayOfMonth, midnight, modulo, toMonthNumber, monthStart, weekday } from '../time/wall.ts';
import { leavesMonthUnsaid, type Rule } from './rule.ts';

const WEEK = 7 * DAY;

/** Whether the item at `index` of `length` is one that `wanted` counts from the start (1) or from the end (-1). */
export const matchesPosition = (wanted: number[], index: number, length: number): boolean =>
  wanted.includes(index + 1) || wanted.includes(index - length);

const matchesDay = (wanted: number[], day: number, { from, to }: Span): boolean =>
  matchesPosition(wanted, (day - from) / DAY, (to - from) / DAY);

/** What a rule leaves unsaid comes from its start. */
function fillDefaults(rule: Rule, start: number): Rule {
  const BYMONTH = rule.BYMONTH ?? [monthOfYear(start)];
  if (leavesMonthUnsaid(rule)) return { ...rule, BYMONTH };
  if (rule.BYDAY || rule.BYMONTHDAY || rule.BYYEARDAY) return rule;
  if (rule.frequency === 'WEEKLY' || rule.BYWEEKNO) return { ...rule, BYDAY: [{ day: weekday(start), nth: 0 }] };
  if (rule.frequency === 'MONTHLY') return { ...rule, BYMONTHDAY: [dayOfMonth(start)] };
  if (rule.frequency !== 'YEARLY') return rule;
  return { ...rule, BYMONTHDAY: [dayOfMonth(start)], BYMONTH };
}

/** The month and the year that hold a day. */
function findBounds(day: number): { month: Span; year: Span } {
  const month = toMonthNumber(day);
  const january = month - modulo(month, 12);
  return {
    month: { from: monthStart(month), to: monthStart(month + 1) },
    year: { from: monthStart(january), to: monthStart(january + 12) },
  };
}

function createDayFilter({ frequency, BYDAY, BYMONTH, BYMONTHDAY, BYYEARDAY }: Rule): (day: number) => boolean {
  const hasNth = (frequency === 'YEARLY' || frequency === 'MONTHLY') && BYDAY?.some(({ nth }) => nth !== 0);
  const weekdays = BYDAY?.map(({ day }) => day);
  let bounds: ReturnType<typeof findBounds> | undefined;
  return (day) => {
    const dayOfWeek = weekday(day);
    if (weekdays && !weekdays.includes(dayOfWeek)) return false;
    if (!BYMONTH && !BYMONTHDAY && !BYYEARDAY && !hasNth) return true;
    if (!bounds || day < bounds.month.from || day >= bounds.month.to) bounds = findBounds(day);
    const { month, year } = bounds;
    if (BYMONTH && !BYMONTH.includes(monthOfYear(day))) return false;
    if (BYMONTHDAY && !matchesDay(BYMONTHDAY, day, month)) return false;
    if (BYYEARDAY && !matchesDay(BYYEARDAY, day, year)) return false;
    if (!hasNth || !BYDAY) return true;
    const { from, to } = frequency === 'YEARLY' && !BYMONTH ? year : month;
    const forward = Math.floor((day - from) / WEEK) + 1;
    const backward = -Math.ceil((to - day) / WEEK);
    return BYDAY.some(({ day: wanted, nth }) => wanted === dayOfWeek && [0, forward, backward].includes(nth));
  };
}

/** Numbers the periods of a rule: its days, weeks, months or years. */
function numberPeriods({ frequency, weekStart, BYWEEKNO }: Rule): {
  at(day: number): number;
  begin(period: number): number;
} {
  const toWeekStart = (day: number): number => day - modulo(weekday(day) - weekStart, 7) * DAY;
  const toYear = (day: number): number => Math.floor(toMonthNumber(day) / 12);
  if (frequency === 'MONTHLY') return { at: toMonthNumber, begin: monthStart };
  // Week 1 is the one that holds 4 January, so such a year may begin in December.
  if (frequency === 'YEARLY' && BYWEEKNO)
    return {
      at: (day) => toYear(toWeekStart(day) + 3 * DAY),
      begin: (year) => toWeekStart(monthStart(year * 12) + 3 * DAY),
    };
  if (frequency === 'YEARLY') return { at: toYear, begin: (year) => monthStart(year * 12) };
  const [length, origin] = frequency === 'WEEKLY' ? [WEEK, toWeekStart(0)] : [DAY, 0];
  return { at: (day) => Math.floor((day - origin) / length), begin: (period) => origin + period * length };
}

/** The days that a rule with one start picks, period by period. */
export class DayPicker {
  readonly #passes: (day: number) => boolean;
  readonly #periods: ReturnType<typeof numberPeriods>;
  readonly #weeks: number[] | undefined;
  readonly #first: number;
  readonly interval: number;

  constructor(rule: Rule, interval: number, start: number) {
    this.#passes = createDayFilter(fillDefaults(rule, start));
    this.#periods = numberPeriods(rule);
    this.#weeks = rule.frequency === 'YEARLY' ? rule.BYWEEKNO : undefined;
    this.#first = this.#periods.at(midnight(start));
    this.interval = interval;
  }

  /** The first of the rule's periods that is not over by `wall`. */
  findPeriod(wall: number): number {
    const skipped = Math.max(0, Math.ceil((this.#periods.at(midnight(wall)) - this.#first) / this.interval));
    return this.#first + skipped * this.interval;
  }

  /** Undefined if the period begins after `to`. */
  listDays(period: number, to: number): number[] | undefined {
    const opening = this.#periods.begin(period);
    if (!(opening <= to)) return undefined;
    const closing = this.#periods.begin(period + 1);
    const weeks = this.#weeks;
    const days: number[] = [];
    for (let day = opening; day < closing; day += DAY) {
      if (weeks && !matchesPosition(weeks, Math.floor((day - opening) / WEEK), (closing - opening) / WEEK)) continue;
      if (this.#passes(day)) days.push(day);
    }
    return days;
  }
}
