import { readFileSync } from 'node:fs';
import { corpus } from '@plugboard/testkit';
import fc from 'fast-check';
import { RRuleTemporal } from 'rrule-temporal';
import { expect, test } from 'vitest';
import { ics, SEED, vevent } from '../../test/serve.ts';
import { readDocument } from '../events/document.ts';
import { UTF_8 } from '../ical/encoding.ts';
import { parseStamp } from '../ical/stamp.ts';
import { compactWall, DAY } from '../time/wall.ts';
import { WEEKDAYS } from './rule.ts';

const rules = corpus('calendars/recurrence-rules.txt');

/** The rule's own times. An agenda would add DTSTART, which libical's lists leave out when the rule does. */
function wallsOf(start, rule, from = -Infinity, to = Infinity) {
  const text = ics(vevent('rule', `DTSTART:${start} RRULE:${rule}`));
  const [series] = readDocument('', { text, encoding: UTF_8 }).series;
  return [...series.listWalls(series.master.rules[0], from, to)];
}

test.skipIf(!rules)("libical's rules give its instances, but for three (needs CORPUS_DIR)", () => {
  const cases = readFileSync(rules, 'utf8')
    .split(/\n\s*\n/)
    .filter((text) => /^RRULE/m.test(text));
  const differing = cases.flatMap((text) => {
    const field = (name) => new RegExp(`^${name}:(.*)$`, 'm').exec(text)?.[1].trim();
    const from = parseStamp(field('START-AT') ?? field('DTSTART')).wall;
    const theirs = field('INSTANCES')
      .split(',')
      .filter(Boolean)
      .map((item) => parseStamp(item)?.wall)
      .filter((wall) => !(wall < from));
    const ours = wallsOf(field('DTSTART'), field('RRULE'), from);
    return ours.join() === theirs.join()
      ? []
      : `${field('RRULE')} gives ${ours.map((wall) => compactWall(wall).slice(0, 8))}`;
  });
  expect(cases.length).toBe(146);
  expect(differing).toEqual([
    // libical does not implement this one.
    'FREQ=YEARLY;BYMONTH=12;BYMONTHDAY=30;BYWEEKNO=1;UNTIL=20320101 gives 20241230,20251230,20301230,20311230',
    // These start on 2027-01-03, in week 53 of 2026. libical counts from 2027 here, but from the week's year in its other cases.
    'FREQ=YEARLY;BYWEEKNO=53;INTERVAL=6;BYDAY=TH;COUNT=1 gives 20321230',
    'FREQ=YEARLY;BYWEEKNO=53;INTERVAL=5;BYDAY=TH;COUNT=1 gives 20711231',
  ]);
});

const some = (name, values) => fc.subarray(values, { minLength: 1 }).map((chosen) => `;${name}=${chosen}`);
const maybe = (part) => fc.oneof(fc.constant(''), part);
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const [days, months] = [some('BYDAY', WEEKDAYS), some('BYMONTH', [1, 2, 6, 12])];
const [dates, numbered] = [some('BYMONTHDAY', [1, 15, 28, 31, -1]), some('BYDAY', ['1MO', '2TU', '5FR', '-1SU'])];
const anyRule = joined(
  fc.oneof(
    joined('FREQ=DAILY', maybe(days), maybe(months), maybe(some('BYHOUR', [0, 9, 23]))),
    joined('FREQ=WEEKLY', maybe(days), maybe(months), fc.constantFrom('', ';WKST=SU')),
    joined('FREQ=MONTHLY', maybe(fc.oneof(dates, numbered, joined(days, some('BYSETPOS', [1, 2, -1]))))),
    joined('FREQ=YEARLY', fc.oneof(joined(months, maybe(fc.oneof(dates, numbered))), some('BYYEARDAY', [1, 60, -1]))),
  ),
  fc.integer({ min: 1, max: 4 }).map((interval) => `;INTERVAL=${interval}`),
);

test('random rules agree with rrule-temporal, also when entered part-way', () => {
  const property = fc.property(anyRule, fc.nat(1500), fc.nat(700), (rule, day, skipped) => {
    const start = Date.UTC(2024, 0, 1 + day, 9, 30);
    const [from, to] = [start + skipped * DAY, start + 800 * DAY];
    const rruleString = `DTSTART:${compactWall(start)}Z\nRRULE:${rule};UNTIL=${compactWall(to)}Z`;
    const theirs = new RRuleTemporal({ rruleString }).all().map((time) => time.epochMilliseconds);
    expect(wallsOf(compactWall(start), rule, from, to)).toEqual(theirs.filter((wall) => wall >= from));
    expect(wallsOf(compactWall(start), `${rule};COUNT=7`, start, to)).toEqual(theirs.slice(0, 7));
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
});
