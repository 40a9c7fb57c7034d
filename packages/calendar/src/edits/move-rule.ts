// How a rule changes when its series moves.
import { InvalidInput } from '@plugboard/core';
import { expandRule } from '../recurrence/expand.ts';
import { parseRule, type Rule, WEEKDAYS, withRuleParts } from '../recurrence/rule.ts';
import {
  DAY,
  dayOfMonth,
  midnight,
  modulo,
  monthOfYear,
  toMonthNumber,
  monthStart,
  timeOfDay,
  weekday,
} from '../time/wall.ts';

export function refuseToMove(): never {
  throw new InvalidInput('This rule does not say how it should move. Give recurrence as well, with the new rule.');
}

function moveClock(rule: Rule, to: number): Record<string, number> {
  const date = new Date(to);
  const fields = { BYHOUR: date.getUTCHours(), BYMINUTE: date.getUTCMinutes(), BYSECOND: date.getUTCSeconds() };
  const named = Object.entries(fields).filter(([name]) => rule[name as keyof typeof fields]);
  if (named.some(([name]) => rule[name as keyof typeof fields]?.length !== 1)) refuseToMove();
  return Object.fromEntries(named);
}

function moveWithinWeek(rule: Rule, days: number): Record<string, string | undefined> {
  if (rule.BYMONTH || rule.BYMONTHDAY || rule.BYYEARDAY) refuseToMove();
  if (!rule.BYDAY) return {};
  const turn = (day: number): string | undefined => WEEKDAYS[modulo(day + days, 7)];
  const dependsOnWeekStart =
    rule.frequency === 'WEEKLY' && rule.BYDAY.length > 1 && (rule.interval > 1 || rule.BYSETPOS);
  return {
    BYDAY: rule.BYDAY.map(({ day }) => turn(day)).join(','),
    ...(dependsOnWeekStart && { WKST: turn(rule.weekStart) }),
  };
}

/** The parts that name `to` within its month, in the way that the rule names its days. */
function moveWithinMonth(
  { frequency, BYDAY, BYMONTH, BYMONTHDAY, BYSETPOS, BYYEARDAY, BYWEEKNO }: Rule,
  to: number,
): Record<string, string | number | undefined> {
  const hasLists = [BYDAY, BYMONTH, BYMONTHDAY, BYSETPOS].some((list) => list && list.length > 1);
  const hasOddMonths = frequency === 'YEARLY' ? (BYDAY || BYMONTHDAY) && !BYMONTH : BYMONTH;
  if (hasLists || hasOddMonths || BYYEARDAY || BYWEEKNO || (BYDAY && BYMONTHDAY)) refuseToMove();

  const month = { BYMONTH: BYMONTH && monthOfYear(to), BYSETPOS: undefined };
  const dayFromEnd = (midnight(to) - monthStart(toMonthNumber(to) + 1)) / DAY;
  const isInLastWeek = dayFromEnd >= -7;
  if (!BYDAY) {
    const countsFromEnd = isInLastWeek && BYMONTHDAY?.some((day) => day < 0);
    return { ...month, BYMONTHDAY: BYMONTHDAY && (countsFromEnd ? dayFromEnd : dayOfMonth(to)) };
  }
  const oldNth = BYDAY[0]?.nth || BYSETPOS?.[0] || refuseToMove();
  const nth = Math.ceil(dayOfMonth(to) / 7);
  // Not every month has a fifth such weekday.
  const isLast = isInLastWeek && (oldNth < 0 || nth === 5);
  return { ...month, BYDAY: `${isLast ? -1 : nth}${WEEKDAYS[weekday(to)]}` };
}

/** The rule after its occurrence at `from` moves to `to`, and where each other wall time of the series goes. */
export function moveRule(
  rule: Rule,
  start: number,
  from: number,
  to: number,
): { text: string; move(wall: number): number } {
  const days = (midnight(to) - midnight(from)) / DAY;
  const isByMonth = days !== 0 && (rule.frequency === 'MONTHLY' || rule.frequency === 'YEARLY');
  const fires = (wall: number): boolean => !expandRule(rule, start, wall, wall).next().done;
  // An added date says nothing of which day of the month the rule should take.
  if (isByMonth && !fires(from)) refuseToMove();
  const changes = {
    ...(timeOfDay(to) !== timeOfDay(from) && moveClock(rule, to)),
    ...(isByMonth ? moveWithinMonth(rule, to) : days !== 0 && moveWithinWeek(rule, days)),
  };
  const text = Object.keys(changes).length > 0 ? withRuleParts(rule.text, changes) : rule.text;
  if (!isByMonth) return { text, move: (wall) => wall + to - from };
  const monthly = parseRule(
    withRuleParts(text, {
      FREQ: 'MONTHLY',
      BYMONTH: undefined,
      INTERVAL: 1,
      COUNT: undefined,
      BYMONTHDAY: rule.BYDAY ? undefined : ((changes as Record<string, number>).BYMONTHDAY ?? dayOfMonth(to)),
    }),
    () => {},
  );
  const move = (wall: number): number => {
    if (!fires(wall) && wall !== start) return wall + to - from;
    const month = toMonthNumber(wall) + toMonthNumber(to) - toMonthNumber(from);
    const [moved] = expandRule(
      monthly,
      monthStart(month) + timeOfDay(to),
      monthStart(month),
      monthStart(month + 1) - 1,
    );
    return moved ?? refuseToMove();
  };
  return { text, move };
}
