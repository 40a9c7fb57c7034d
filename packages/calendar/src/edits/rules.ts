import { InvalidInput, messageOf } from '@plugboard/core';
import type { Component, Property } from '../ical/component.ts';
import { type Stamp, formatStamp } from '../ical/stamp.ts';
import { expandRule } from '../recurrence/expand.ts';
import { leavesMonthUnsaid, parseRule, type Rule, withRuleParts } from '../recurrence/rule.ts';
import { LONGEST_RANGE } from '../time/typed.ts';
import { DAY, monthOfYear, SECOND } from '../time/wall.ts';
import { toWall } from '../time/zones.ts';

export const listRuleLines = (event: Component): Property[] => event.all('RRULE').filter(({ value }) => value.trim());

/** An UNTIL in the form that RFC 5545 asks for beside this start. */
export function formatUntil(start: Stamp, wall: number): string {
  return formatStamp({ ...start, wall, form: start.tzid || start.zone ? 'utc' : start.form });
}

function parseTyped(text: string): Rule {
  try {
    return parseRule(withRuleParts(text.trim().replace(/^RRULE:/i, ''), {}));
  } catch (error) {
    throw new InvalidInput(
      `recurrence cannot be used: ${messageOf(error)}. Write it like FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10.`,
    );
  }
}

/** A date includes its whole day. */
function readUntil(until: Stamp, start: Stamp): number {
  if (until.zone && start.zone) return toWall(start.zone, until.wall);
  return until.form === 'date' ? until.wall + DAY - SECOND : until.wall;
}

/** A rule as a caller typed it, made fit to store, and the first time from `start` on that it fires. */
export function readTypedRule(text: string, start: Stamp): { text: string; first: number } {
  const rule = parseTyped(text);
  const { until, count, frequency, BYHOUR, BYMINUTE, BYSECOND, BYDAY } = rule;
  if (until && count) throw new InvalidInput('recurrence takes COUNT or UNTIL, not both.');
  if (start.form === 'date' && (BYHOUR || BYMINUTE || BYSECOND || /^(?:HOUR|MINUTE|SECOND)/.test(frequency)))
    throw new InvalidInput('An all-day event cannot repeat by the hour. Give start and end with times.');
  if (BYDAY?.some(({ nth }) => nth) && frequency !== 'MONTHLY' && frequency !== 'YEARLY')
    throw new InvalidInput('A numbered BYDAY, such as 2TU, needs FREQ=MONTHLY or FREQ=YEARLY.');
  const lastWall = until && readUntil(until, start);
  const [first] = expandRule(rule, start.wall, start.wall, lastWall ?? start.wall + LONGEST_RANGE);
  if (first === undefined)
    throw new InvalidInput('That recurrence never happens after the start. Check its parts and its UNTIL.');
  const stored = withRuleParts(rule.text, {
    // Programs disagree on which months such a rule means.
    ...(leavesMonthUnsaid(rule) && { BYMONTH: monthOfYear(start.wall) }),
    UNTIL: lastWall === undefined ? undefined : formatUntil(start, lastWall),
  });
  // RFC 5545 wants FREQ first.
  return { first, text: withRuleParts(`FREQ=${frequency};${stored}`, {}) };
}
