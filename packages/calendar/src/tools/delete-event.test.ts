import { beforeEach, expect, test } from 'vitest';
import { changedLines, ics, SAMPLE, serving, vevent } from '../../test/serve.ts';

const calendar = serving();
const remove = async (day, scope) => calendar.text('delete_event', { id: await calendar.idOn(day), scope });
const days = async () =>
  (await calendar.events({ start: '2027-03-19', query: 'stand-up' })).map(({ start }) => start.slice(8, 10));

beforeEach(() => calendar.write(SAMPLE));

test('one occurrence becomes an exclusion', async () => {
  await remove('2027-03-22', 'this');
  expect(changedLines(SAMPLE, calendar.read())).toEqual(['+EXDATE;TZID=Europe/Berlin:20270322T090000', '+SEQUENCE:1']);
  expect(await days()).toEqual(['19', '24', '29', '31']);
});

test('a moved occurrence does not come back at its old time', async () => {
  await remove('2027-03-24', 'this');
  expect(await days()).toEqual(['19', '22', '29', '31']);
});

test('the following ones go with their exceptions', async () => {
  await remove('2027-03-22', 'following');
  expect(await days()).toEqual(['19']);
  expect(calendar.read()).not.toMatch(/RECURRENCE-ID|EXDATE/);
});

test('a whole series goes, and the preview counts it and says who may hear', async () => {
  const other = vevent('other', 'DTSTART:20270320');
  calendar.fill(
    vevent('x', 'DTSTART:20270301 RRULE:FREQ=DAILY;COUNT=4 EXDATE:20270303 ATTENDEE:mailto:jo@harbour.example'),
    other,
  );
  await remove('2027-03-02', 'all');
  expect(calendar.asked.at(-1)).toMatch(
    /affected: 3, from Mon 2027-03-01 to Thu 2027-03-04\n[^]*→ deleted\n.*jo@harbour.example/,
  );
  expect(calendar.read()).toBe(ics(other));
});

test('deleting the last occurrence removes the series', async () => {
  calendar.fill(vevent('x', 'DTSTART:20270301 RRULE:FREQ=DAILY;COUNT=2'));
  await remove('2027-03-01', 'this');
  await remove('2027-03-02', 'this');
  expect(calendar.read()).toBe(ics());
});

test('a repeating event needs a scope', async () => {
  expect(await calendar.error('delete_event', { id: await calendar.idOn('2027-03-22') })).toContain('Give scope');
});

test('a series with a part that cannot be read is left alone', async () => {
  calendar.fill(vevent('x', 'DTSTART:20270301 RRULE:FREQ=DAILY'), vevent('x', 'RECURRENCE-ID:20270302 DTSTART:soon'));
  expect(await calendar.error('delete_event', { id: await calendar.idOn('2027-03-01'), scope: 'all' })).toContain(
    'Repair it first',
  );
});
