import { expect, test } from 'vitest';
import { berlin, ics, vevent } from '../../test/serve.ts';
import { readDocument } from './document.ts';
import { OneOff } from './entry.ts';

const TIMES = berlin('20270301T0900', '20270301T1000');
const ALARM = ['BEGIN:VALARM', 'UID:alarm', 'TRIGGER:-PT5M', 'DURATION:PT1M', 'END:VALARM'];

function summaryOf({ entries, unread }) {
  return {
    unread,
    events: entries.map(({ uid, series }) => [
      uid,
      series.parts.map(({ title, start, length }) => [title, start.wall, length]),
    ]),
  };
}

test.each([
  ['a plain event', true, [vevent('a', TIMES)]],
  ['an alarm with a UID', true, [vevent('a', TIMES, ...ALARM)]],
  ['a folded UID', true, [vevent('a\r\n b\\,c', TIMES, 'SUMMARY:x')]],
  ['a quoted zone', true, [vevent('a', TIMES.replaceAll('Europe/Berlin', '"(UTC+01:00)"'))]],
  ['an end before the start', true, [vevent('a', berlin('20270320T0900', '20270301T1000'))]],
  ['an impossible date', false, [vevent('a', berlin('20270230T0900', '20270301T1000'))]],
  ['two starts', false, [vevent('a', `${TIMES} DTSTART:20280101T000000Z`)]],
  ['a rule in lower case', false, [vevent('a', `${TIMES} rrule:FREQ=DAILY`)]],
  ['a rule with a folded name', false, [vevent('a', TIMES, 'RR', ' ULE:FREQ=DAILY')]],
  ['a rule after an alarm', false, [vevent('a', TIMES, ...ALARM, 'RRULE:FREQ=DAILY')]],
  ['an open alarm', false, [vevent('a', TIMES, 'BEGIN:VALARM')]],
  ['two versions', false, [vevent('a', TIMES), vevent('a', TIMES, 'SEQUENCE:1')]],
])('reading later gives what reading at once does: %s', (_, isDeferred, events) => {
  const text = ics(...events);
  const [later, atOnce] = [text, text.replaceAll('BEGIN:VEVENT', 'begin:vevent')].map((one) => readDocument('', one));
  expect(later.entries[0] instanceof OneOff).toBe(isDeferred);
  expect(atOnce.entries[0] instanceof OneOff).toBe(false);
  expect(summaryOf(later)).toEqual(summaryOf(atOnce));
  for (const { earliest, latest, series } of later.entries)
    expect([earliest, latest]).toEqual([series.earliest, series.latest]);
});
