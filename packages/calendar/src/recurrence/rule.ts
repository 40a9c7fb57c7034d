import { InvalidInput, shorten } from '@plugboard/core';
import { parseStamp, type Stamp } from '../ical/stamp.ts';

export const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const FREQUENCIES = ['SECONDLY', 'MINUTELY', 'HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const;
const RANGES = {
  BYSECOND: [0, 60],
  BYMINUTE: [0, 59],
  BYHOUR: [0, 23],
  BYMONTH: [1, 12],
  BYMONTHDAY: [-31, 31],
  BYYEARDAY: [-366, 366],
  BYWEEKNO: [-53, 53],
  BYSETPOS: [-366, 366],
} as const;

export interface Rule extends Partial<Record<keyof typeof RANGES, number[]>> {
  text: string;
  frequency: (typeof FREQUENCIES)[number];
  interval: number;
  weekStart: number;
  count?: number;
  until?: Stamp;
  /** `nth` is 0 for every such weekday. */
  BYDAY?: { day: number; nth: number }[];
}

/** A yearly rule that names only days of the month. As in libical, its month is that of its start. */
export const leavesMonthUnsaid = ({ frequency, BYMONTHDAY, BYMONTH, BYDAY, BYYEARDAY, BYWEEKNO }: Rule): boolean =>
  frequency === 'YEARLY' && BYMONTHDAY !== undefined && !(BYMONTH ?? BYDAY ?? BYYEARDAY ?? BYWEEKNO);

function splitRule(text: string): [string, string][] {
  const parts = text.toUpperCase().replace(/\s/g, '').split(';').filter(Boolean);
  return parts.map((part) => [part.split('=', 1)[0] as string, part.slice(part.indexOf('=') + 1)]);
}

/** Sets parts of a rule, or removes those given as undefined. The others keep their place. */
export function withRuleParts(text: string, changes: Record<string, string | number | undefined>): string {
  const parts = Object.entries({ ...Object.fromEntries(splitRule(text)), ...changes });
  return parts.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)).join(';');
}

/** With `tolerate`, a part that leaves the meaning plain is reported to it and skipped. */
export function parseRule(text: string, tolerate?: (warning: string) => void): Rule {
  const rule: Partial<Rule> = { text, interval: 1, weekStart: 0 };
  for (const [name, value] of splitRule(text)) {
    const part = shorten(name === value ? name : `${name}=${value}`, 40);
    const invalid = (): never => {
      throw new InvalidInput(`its rule has an invalid part, ${part}`);
    };
    const skip = (): void => (tolerate ? tolerate(`its rule's ${part} was ignored`) : invalid());
    const whole = /^\d{1,15}$/.test(value) ? Number(value) : 0;
    if (name === 'FREQ') rule.frequency = FREQUENCIES.find((known) => known === value) ?? invalid();
    else if (name === 'INTERVAL' && whole > 0) rule.interval = whole;
    else if (name === 'COUNT' && whole > 0) rule.count = whole;
    else if (name === 'UNTIL') rule.until = parseStamp(value) ?? invalid();
    else if (name === 'WKST' && WEEKDAYS.includes(value)) rule.weekStart = WEEKDAYS.indexOf(value);
    else if (name === 'BYDAY' && value) {
      rule.BYDAY = [...new Set(value.split(','))].map((item) => {
        const [, nth = 0, day = ''] = /^([+-]?[0-5]?\d)?(MO|TU|WE|TH|FR|SA|SU)$/.exec(item) ?? invalid();
        return { day: WEEKDAYS.indexOf(day), nth: Number(nth) };
      });
    } else if (Object.hasOwn(RANGES, name) && value) {
      const [least, most] = RANGES[name as keyof typeof RANGES];
      const numbers = value.split(',').map((item) => (/^[+-]?\d+$/.test(item) ? Number(item) : invalid()));
      if (numbers.some((number) => number < least || number > most || (number === 0 && least < 0))) invalid();
      rule[name as keyof typeof RANGES] = [...new Set(numbers)].sort((a, b) => a - b);
    } else if (name === 'RSCALE' || name === 'SKIP') {
      if (value !== 'GREGORIAN' && value !== 'OMIT')
        throw new InvalidInput(`its rule uses ${part}, which is not supported`);
    } else skip();
  }
  if (!rule.frequency) throw new InvalidInput('its rule has no FREQ');
  return rule as Rule;
}
