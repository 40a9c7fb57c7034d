import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { beforeEach, expect, test } from 'vitest';
import { berlin, followNotices, ics, MARCH, plain, serving, vevent } from '../../test/serve.ts';

const theirs = join(scratchDir(), 'ines.ics');
const calendar = serving({}, [theirs]);
const MONDAY = { start: '2027-03-01', end: '2027-03-02' };
const busy = (from, to, ...lines) => vevent(`${from}`, berlin(`20270301T${from}`, `20270301T${to}`), ...lines);
const search = async (input) => plain(await calendar.text('find_free_slots', { ...MONDAY, ...input }));
const windows = async (input) =>
  (await search(input))
    .split('\n')
    .slice(1)
    .map((line) => line.replace('Mon 2027-03-01 ', ''));

beforeEach(() => {
  writeFileSync(theirs, ics());
  calendar.fill();
});

test('gives the gaps that are long enough, less any buffer', async () => {
  calendar.fill(busy('0800', '0900'), busy('1000', '1100'), busy('1030', '1200'), busy('1220', '1600'));
  expect(await windows()).toEqual(['09:00-10:00', '16:00-17:00']);
  expect(await windows({ minutes: 20 })).toEqual(['09:00-10:00', '12:00-12:20', '16:00-17:00']);
  expect(await windows({ bufferMinutes: 15 })).toEqual(['09:15-09:45', '16:15-17:00']);
});

test('cancelled, declined and transparent events do not block, but tentative ones do', async () => {
  calendar.fill(
    busy('0900', '1000', 'STATUS:CANCELLED'),
    busy('1000', '1100', 'ATTENDEE;PARTSTAT=DECLINED:mailto:Sam@harbour.example'),
    busy('1100', '1200', 'TRANSP:TRANSPARENT'),
    busy('1200', '1300', 'X-MICROSOFT-CDO-BUSYSTATUS:FREE'),
    busy('1500', '1600', 'ATTENDEE;PARTSTAT=DECLINED:mailto:ines@harbour.example'),
    busy('1600', '1700', 'STATUS:TENTATIVE'),
  );
  expect(await windows()).toEqual(['09:00-15:00']);
});

test("keeps to each person's events, zone and hours", async () => {
  writeFileSync(theirs, ics(busy('1500', '1600')));
  expect(await windows({ people: [{ calendar: 'ines', timezone: 'America/New_York', hours: '08:00-16:00' }] })).toEqual(
    ['14:00-15:00 | Mon 08:00-09:00 America/New_York', '16:00-17:00 | Mon 10:00-11:00 America/New_York'],
  );
});

test("in another person's calendar, only their own refusal frees the time", async () => {
  const declined = (from, to, who) => busy(from, to, `ATTENDEE;PARTSTAT=DECLINED:mailto:${who}@harbour.example`);
  const events = [declined('0900', '1000', 'sam'), declined('1600', '1700', 'ines')];
  writeFileSync(theirs, ics('X-WR-CALNAME:ines@harbour.example', ...events));
  expect(await windows({ people: [{ calendar: 'Ines@harbour.example' }] })).toEqual(['10:00-17:00']);
});

test("an all-day event blocks its owner's own day", async () => {
  writeFileSync(theirs, ics(vevent('away', 'DTSTART:20270302')));
  expect(await windows({ hours: 'any', people: [{ calendar: 'ines', timezone: 'Asia/Tokyo' }] })).toEqual([
    expect.stringMatching(/^00:00-16:00 /),
  ]);
});

test.each([
  ['has no calendar here', 'jo@harbour.example', ics(), 'jo@harbour.example has no readable calendar'],
  ['has a calendar that cannot be read', 'ines', '<html>', 'not iCalendar'],
  ['has an event that cannot be read', 'ines', ics(busy('0900', '1000', 'RRULE:FREQ=X')), '"0900" is missing'],
])('someone who %s is unknown, never free', async (_name, person, content, cause) => {
  writeFileSync(theirs, content);
  const text = await search({ people: [{ calendar: person }] });
  expect(text).toMatch(/^No time is known to be free\. 1 unconfirmed window/);
  expect(text).toContain(cause);
});

test('free and busy times published as VFREEBUSY are never taken for an empty calendar', async () => {
  writeFileSync(theirs, ics('BEGIN:VFREEBUSY', 'FREEBUSY:20270301T080000Z/PT4H', 'END:VFREEBUSY'));
  expect(await search({ people: [{ calendar: 'ines' }] })).toMatch(/^No time is known to be free[^]*VFREEBUSY/);
});

test('reads hours by day, in shifts and overnight', async () => {
  expect(await windows({ hours: 'Mon,Wed 09:00-12:00, 13:00-15:30; Tue 8-9' })).toEqual(['09:00-12:00', '13:00-15:30']);
  expect(await windows({ hours: 'Sun 22:00-06:00' })).toEqual(['00:00-06:00']);
  expect(await windows({ start: '2027-03-06', end: '2027-03-08' })).toEqual([]);
});

test.each([
  [{ hours: '9-5' }, '24-hour clock'],
  [{ hours: 'mornings' }, 'cannot be read'],
  [{ end: '2029-01-01' }, 'at most 366 days'],
])('refuses %o', async (input, cause) => {
  expect(await calendar.error('find_free_slots', { ...MONDAY, ...input })).toContain(cause);
});

test('refuses a range with too many occurrences', async () => {
  calendar.fill(busy('0000', '0001', 'RRULE:FREQ=SECONDLY'));
  expect(await calendar.error('find_free_slots', { ...MONDAY, end: '2027-04-01' })).toContain('Ask for a shorter one');
});

test.each([
  ['9am-12pm', ['09:00-12:00']],
  ['weekdays 09:00-12:00', ['09:00-12:00']],
  ['Monday to Friday 9:30 AM to 5 PM', ['09:30-17:00']],
  ['Mon-Fri: 9:00-12:00', ['09:00-12:00']],
  ['Sun Mon 09:00-12:00', ['09:00-12:00']],
  ['Sundays and Mondays 09:00-12:00', ['09:00-12:00']],
  ['Sun/Mon 09:00-12:00', ['09:00-12:00']],
  ['', ['09:00-17:00']],
])('reads the hours %j', async (hours, expected) => expect(await windows({ hours })).toEqual(expected));

test.each(['1-5pm', 'Mon-Fri except Wed 09:00-17:00', 'monthly 09:00-17:00'])('refuses the hours %j', async (hours) =>
  expect(await calendar.error('find_free_slots', { ...MONDAY, hours })).toContain('cannot be read'),
);

test.each([
  ['beside X-WR-TIMEZONE', 'X-WR-TIMEZONE:Europe/Berlin', 'DTSTART;TZID=Mars:20270301T090000 DURATION:PT1H'],
  ['at the end', 'CALSCALE:GREGORIAN', 'DTSTART:20270301T090000Z DTEND;TZID=Mars:20270301T100000'],
])('an unknown zone %s leaves no time confirmed', async (_, header, times) => {
  calendar.fill(header, vevent('odd', times));
  expect(await search()).toMatch(/^No time is known to be free[^]*"Mars" is unknown/);
});

test('small replies give every window once', async () => {
  const listWindows = (text) => text.match(/^\w{3} 2027.*/gm);
  const pages = await followNotices(calendar.path, 200, 'find_free_slots', MARCH);
  expect(pages.flatMap(({ text }) => listWindows(text))).toEqual(listWindows(await search(MARCH)));
});
