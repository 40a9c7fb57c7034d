import { beforeEach, expect, test } from 'vitest';
import { changedLines, idIn, plain, SAMPLE, serving } from '../../test/serve.ts';

const calendar = serving();
const MEETING = { title: 'Dredging', start: '2027-03-16T14:30', end: '2027-03-16T15:00' };

beforeEach(() => calendar.write(SAMPLE));

test('shows a preview, then adds the event and nothing else', async () => {
  const input = {
    ...MEETING,
    recurrence: 'FREQ=WEEKLY;COUNT=3',
    attendees: ['Ines <INES@harbour.example>'],
    reminders: [10],
    location: 'Quay',
  };
  const id = idIn(await calendar.text('create_event', input));
  const [summary, question] = plain(calendar.asked.at(-1)).split('\n\n');
  expect(summary).toMatch(
    /^Create 3 occurrences of "Dredging" from Tue 2027-03-16 14:30-15:00\n.*\n.*may email 1 person/,
  );
  expect(question).toBe(`plugboard-calendar asks to run create_event:
Create an event
Calendar: Harbour
When: Tue 2027-03-16 14:30-15:00 Europe/Berlin
Title: "Dredging"
Repeats: "FREQ=WEEKLY;COUNT=3"
Location: "Quay"
Shown as: "busy"
Organizer: "sam@harbour.example"
Attendees: "ines@harbour.example (needs-action)"
Reminders: "10 minutes before"
Occurrences: 3, from Tue 2027-03-16 to Tue 2027-03-30
Clashes up to Tue 2027-03-30: 1
  "Tide tables, second draft" in Harbour, Tue 2027-03-23 14:00-15:30 Europe/Berlin (Tue 2027-03-23 13:00-14:30 UTC)
Email: none is sent from a file, but a program that syncs it may write to ines@harbour.example`);
  expect(await calendar.idOn('2027-03-16')).toBe(id);
  expect(changedLines(SAMPLE, calendar.read()).filter((line) => line.startsWith('-'))).toEqual([]);
});

test('newlines, commas and semicolons stay text', async () => {
  const title = 'a, b; c\\n\r\nEND:VEVENT\nATTENDEE:mailto:x@harbour.example';
  await calendar.text('create_event', { ...MEETING, title });
  expect(calendar.read().replace(/\r?\n /g, '')).toContain(
    String.raw`SUMMARY:a\, b\; c\\n\nEND:VEVENT\nATTENDEE:mailto:x@harbour.example`,
  );
  expect(await calendar.agenda({ start: '2027-03-16', end: '2027-03-16' })).toEqual([
    '03-16T14:30 a, b; c\\n END:VEVENT ATTENDEE:mailto:x@harbour.example',
  ]);
});

test.each([
  ['rrule:count=2;freq=daily', 'FREQ=DAILY;COUNT=2'],
  ['FREQ=DAILY;UNTIL=2027-03-18', 'FREQ=DAILY;UNTIL=20270318T225959Z'],
  ['FREQ=YEARLY;BYMONTHDAY=16', 'FREQ=YEARLY;BYMONTHDAY=16;BYMONTH=3'],
])('stores %s in the form that every program reads alike', async (recurrence, stored) => {
  await calendar.text('create_event', { ...MEETING, recurrence });
  expect(changedLines(SAMPLE, calendar.read())).toContain(`+RRULE:${stored}`);
});

test.each([
  [{ end: '2027-03-16T14:00' }, 'before the start'],
  [{ end: '2027-03-17' }, 'must both be dates'],
  [{ title: ' ' }, 'title'],
  [{ recurrence: 'every week' }, 'Write it like FREQ=WEEKLY'],
  [{ recurrence: 'FREQ=DAILY\nATTENDEE:mailto:x@harbour.example' }, 'cannot be used'],
  [{ recurrence: 'FREQ=WEEKLY;BYDAY=FR' }, 'first falls on Fri 2027-03-19'],
  [{ recurrence: 'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30' }, 'never happens'],
  [{ recurrence: 'FREQ=DAILY;COUNT=2;UNTIL=20280101' }, 'not both'],
  [{ attendees: ['x@harbour.example\nSTATUS:CANCELLED'] }, 'not an email address'],
  [{ calendar: 'Home' }, 'No calendar is named'],
])('refuses %j, and writes nothing', async (input, cause) => {
  expect(await calendar.error('create_event', { ...MEETING, ...input })).toContain(cause);
  expect(calendar.read()).toBe(SAMPLE);
});

test.each([
  [{ timezone: 'EST' }, 'could mean several zones'],
  [{ timezone: 'UTC+2' }, /such as Europe\/Berlin\.$/],
  [{ recurrence: 'FREQ=WEEKLY;BYDAY=TH' }, 'read in Europe/Berlin, where start is Fri 2027-07-02 03:00'],
])('says what is wrong with the zone in %j', async (input, message) => {
  const times = { start: '2027-07-01T21:00-04:00', end: '2027-07-01T22:00-04:00' };
  expect(await calendar.error('create_event', { title: 'x', ...times, ...input })).toMatch(message);
});
