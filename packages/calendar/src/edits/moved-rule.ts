// How a rule changes when its series moves.
import { InvalidInput } from '@plugboard/core';
import { slotsOf } from '../recurrence/expand.ts';
import { parseRule, type Rule, WEEKDAYS, withRuleParts } from '../recurrence/rule.ts';
import { DAY, dayOfMonth, midnight, modulo, monthOf, monthStart, timeOfDay, weekday } from '../time/wall.ts';

export function tooIntricate(): never {
  throw new InvalidInput('This rule does not say how it should move. Give recurrence as well, with the new rule.');
}

function movedClock(rule: Rule, to: number): Record<string, number> {
  const date = new Date(to);
  const fields = { BYHOUR: date.getUTCHours(), BYMINUTE: date.getUTCMinutes(), BYSECOND: date.getUTCSeconds() };
  const named = Object.entries(fields).filter(([name]) => rule[name as keyof typeof fields]);
  if (named.some(([name]) => rule[name as keyof typeof fields]?.length !== 1)) tooIntricate();
  return Object.fromEntries(named);
}

function movedInWeek(rule: Rule, days: number): Record<string, string | undefined> {
  if (rule.BYMONTH || rule.BYMONTHDAY || rule.BYYEARDAY) tooIntricate();
  if (!rule.BYDAY) return {};
  const turned = (day: number): string | undefined => WEEKDAYS[modulo(day + days, 7)];
  const dependsOnWeekStart =
    rule.frequency === 'WEEKLY' && rule.BYDAY.length > 1 && (rule.interval > 1 || rule.BYSETPOS);
  return {
    BYDAY: rule.BYDAY.map(({ day }) => turned(day)).join(','),
    ...(dependsOnWeekStart && { WKST: turned(rule.weekStart) }),
  };
}

/** The parts that name `to` within its month, in the way that the rule names its days. */
function movedInMonth(
  { frequency, BYDAY, BYMONTH, BYMONTHDAY, BYSETPOS, BYYEARDAY, BYWEEKNO }: Rule,
  to: number,
): Record<string, string | number | undefined> {
  const isYearly = frequency === 'YEARLY';
  const hasLists = [BYDAY, BYMONTH, BYMONTHDAY, BYSETPOS].some((list) => list && list.length > 1);
  if (
    hasLists ||
    BYYEARDAY ||
    BYWEEKNO ||
    (BYDAY && BYMONTHDAY) ||
    (isYearly ? (BYDAY || BYMONTHDAY) && !BYMONTH : BYMONTH)
  )
    tooIntricate();
  const month = { BYMONTH: BYMONTH && (monthOf(to) % 12) + 1, BYSETPOS: undefined };
  const fromEnd = (midnight(to) - monthStart(monthOf(to) + 1)) / DAY;
  if (!BYDAY)
    return {
      ...month,
      BYMONTHDAY: BYMONTHDAY && ((BYMONTHDAY[0] as number) < 0 && fromEnd >= -7 ? fromEnd : dayOfMonth(to)),
    };
  const old = BYDAY[0]?.nth || BYSETPOS?.[0] || tooIntricate();
  const nth = Math.ceil(dayOfMonth(to) / 7);
  return { ...month, BYDAY: `${fromEnd >= -7 && (old < 0 || nth === 5) ? -1 : nth}${WEEKDAYS[weekday(to)]}` };
}

/** The rule after its occurrence at `from` moves to `to`, and where each other wall time of the series goes. */
export function movedRule(
  rule: Rule,
  start: number,
  from: number,
  to: number,
): { text: string; move(wall: number): number } {
  const days = (midnight(to) - midnight(from)) / DAY;
  const isByMonth = days !== 0 && (rule.frequency === 'MONTHLY' || rule.frequency === 'YEARLY');
  const fires = (wall: number): boolean => !slotsOf(rule, start, wall, wall).next().done;
  // An added date says nothing of which day of the month the rule should take.
  if (isByMonth && !fires(from)) tooIntricate();
  const changes = {
    ...(timeOfDay(to) !== timeOfDay(from) && movedClock(rule, to)),
    ...(isByMonth ? movedInMonth(rule, to) : days !== 0 && movedInWeek(rule, days)),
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
    const month = monthOf(wall) + monthOf(to) - monthOf(from);
    const [moved] = slotsOf(monthly, monthStart(month) + timeOfDay(to), monthStart(month), monthStart(month + 1) - 1);
    return moved ?? tooIntricate();
  };
  return { text, move };
}
