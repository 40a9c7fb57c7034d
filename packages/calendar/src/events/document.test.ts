import { expect, test } from 'vitest';
import { berlin, ics, vevent } from '../../test/serve.ts';
import { UTF_8 } from '../ical/encoding.ts';
import { readDocument } from './document.ts';

const TIMES = berlin('20270301T0900', '20270301T1000');
const ALARM = ['BEGIN:VALARM', 'UID:alarm', 'TRIGGER:-PT5M', 'DURATION:PT1M', 'END:VALARM'];
const PLAIN = { uid: 'a', start: Date.UTC(2027, 2, 1, 9), hours: 1, repeats: false, parts: 1 };

function read(events) {
  const { series, unread } = readDocument('', { text: ics(...events), encoding: UTF_8 });
  const summaries = series.map(({ uid, master, repeats, parts }) => ({
    uid,
    start: master.start.wall,
    hours: master.length.exact / 3_600_000,
    repeats,
    parts: parts.length,
  }));
  return [...summaries, ...unread.map(({ reason }) => reason)];
}

test.each([
  ['a plain event', [vevent('a', TIMES)], {}],
  ['an alarm with a UID', [vevent('a', TIMES, ...ALARM)], {}],
  ['a folded UID', [vevent('a\r\n b\\,c', TIMES, 'SUMMARY:x')], { uid: 'ab,c' }],
  ['a quoted zone', [vevent('a', TIMES.replaceAll('Europe/Berlin', '"(UTC+01:00)"'))], {}],
  ['an end before the start', [vevent('a', berlin('20270302T0900', '20270301T0900'))], { hours: 24 }],
  ['two starts', [vevent('a', `${TIMES} DTSTART:20280101T000000Z`)], {}],
  ['a rule in lower case', [vevent('a', `${TIMES} rrule:FREQ=DAILY`)], { repeats: true }],
  ['a rule with a folded name', [vevent('a', TIMES, 'RR', ' ULE:FREQ=DAILY')], { repeats: true }],
  ['a rule after an alarm', [vevent('a', TIMES, ...ALARM, 'RRULE:FREQ=DAILY')], { repeats: true }],
  ['two versions', [vevent('a', TIMES), vevent('a', TIMES, 'SEQUENCE:1')], { parts: 2 }],
])('reads %s', (_, events, differences) => {
  expect(read(events)).toEqual([{ ...PLAIN, ...differences }]);
});

test.each([
  ['an impossible date', vevent('a', berlin('20270230T0900', '20270301T1000')), 'is not a date or time'],
  ['an open alarm', vevent('a', TIMES, 'BEGIN:VALARM'), 'has no END'],
])('names an event with %s as unread', (_, event, cause) => {
  expect(read([event])).toEqual([expect.stringContaining(cause)]);
});
