import { expect, test } from 'vitest';
import { berlin, ics, serving, vevent } from '../../test/serve.ts';

// The machine's zone is as far from the configured one as can be.
const calendar = serving({ env: { TZ: 'Pacific/Kiritimati' } });
const YEAR = { start: '2027-01-01', end: '2028-01-01', timezone: 'UTC' };
const utcStarts = async () => (await calendar.events(YEAR)).map(({ start }) => start.slice(5, 16));

const zone = (tzid, offset, ...more) =>
  `BEGIN:VTIMEZONE|TZID:${tzid}|BEGIN:STANDARD|DTSTART:16010101T000000|TZOFFSETFROM:${offset}|TZOFFSETTO:${offset}|${more.map((line) => `${line}|`).join('')}END:STANDARD|END:VTIMEZONE`.replaceAll(
    '|',
    '\r\n',
  );

test.each([
  ['America/Vancouver', '16:00', []],
  ['America/Vancouver', '16:00', [zone('America/Vancouver', '-0800')]],
  ['Asia/Kathmandu', '03:15', []],
  ['W. Europe Standard Time', '08:00', []],
  ['"Tokyo Standard Time"', '00:00', []],
  ['/mozilla.org/20050126_1/America/New_York', '14:00', []],
  ['Customized Time Zone', '05:30', [zone('Customized Time Zone', '+0330')]],
  ['"(UTC+02:00) Athens, Bucharest"', '07:00', [zone('(UTC+02:00) Athens\\, Bucharest', '+0200')]],
])('09:00 on 2027-01-15 in %s is %s UTC', async (tzid, time, definitions) => {
  calendar.fill(...definitions, vevent('one', 'SEQUENCE:0', `DTSTART;TZID=${tzid}:20270115T090000`));
  expect(await utcStarts()).toEqual([`01-15T${time}`]);
});

test('an unknown zone is named, and its time is not known to be free', async () => {
  calendar.fill(vevent('one', 'DTSTART;TZID=Mars/Olympus:20270115T090000 DURATION:PT1H'));
  expect(await calendar.text('list_events', YEAR)).toMatch(/09:00-10:00 one[^]*"Mars\/Olympus" is unknown/);
  expect(await calendar.text('find_free_slots', { start: '2027-01-15', end: '2027-01-16' })).toMatch(
    /^No time is known to be free[^]*Mars/,
  );
});

test('X-WR-TIMEZONE places floating times, and a series written in UTC follows it', async () => {
  const series = vevent('series', 'DTSTART:20270308T140000Z RRULE:FREQ=WEEKLY;COUNT=2');
  calendar.write(ics('X-WR-TIMEZONE:America/New_York', vevent('floating', 'DTSTART:20270115T090000'), series));
  expect(await utcStarts()).toEqual(['01-15T14:00', '03-08T14:00', '03-15T13:00']);
});

test('a weekly 09:00 in Berlin is still 09:00 after the clocks change', async () => {
  calendar.fill();
  await calendar.text('create_event', {
    title: 'x',
    start: '2027-03-22T09:00',
    end: '2027-03-22T10:00',
    recurrence: 'FREQ=WEEKLY;COUNT=2',
  });
  expect((await calendar.events()).map(({ start }) => start)).toEqual([
    '2027-03-22T09:00:00+01:00',
    '2027-03-29T09:00:00+02:00',
  ]);
});

test.each(['Asia/Tokyo', 'America/Phoenix'])(
  'an all-day event made in %s has the same date everywhere',
  async (made) => {
    calendar.fill();
    await calendar.text('create_event', { title: 'x', start: '2027-03-10', end: '2027-03-11', timezone: made });
    for (const timezone of ['Asia/Tokyo', 'America/Phoenix']) {
      expect(await calendar.events({ start: '2027-03-10', end: '2027-03-11', timezone })).toMatchObject([
        { start: '2027-03-10', end: '2027-03-11', allDay: true },
      ]);
      expect(await calendar.events({ start: '2027-03-11', timezone })).toEqual([]);
      expect(await calendar.events({ end: '2027-03-10', timezone })).toEqual([]);
    }
  },
);

test('a typed time is read by its offset, else in the given zone, else in the configured one', async () => {
  calendar.fill();
  for (const [start, timezone] of [
    ['2027-03-01T09:00-03:00', 'Asia/Tokyo'],
    ['2027-03-02T09:00', 'Asia/Tokyo'],
    ['2027-03-03 9:00'],
  ])
    await calendar.text('create_event', { title: 'x', start, end: start, timezone });
  expect(await utcStarts()).toEqual(['03-01T12:00', '03-02T00:00', '03-03T08:00']);
});

test.each([
  ['2027-03-28T02:30', 'does not exist in Europe/Berlin'],
  ['2027-10-31T02:30', 'exists twice in Europe/Berlin'],
])('%s %s: a write is refused, and a read says so', async (start, doubt) => {
  const range = { start, end: `${start.slice(0, 10)}T12:00` };
  expect(await calendar.error('create_event', { title: 'x', ...range })).toContain(doubt);
  expect(await calendar.text('list_events', range)).toContain(doubt);
  expect(await calendar.text('find_free_slots', range)).toContain(doubt);
});

test('either of two times that the clocks show alike can be booked by its offset', async () => {
  calendar.fill();
  for (const offset of ['+02:00', '+01:00'])
    await calendar.text('create_event', {
      title: 'x',
      start: `2027-10-31T02:15${offset}`,
      end: `2027-10-31T02:45${offset}`,
    });
  expect(await utcStarts()).toEqual(['10-31T00:15', '10-31T01:15']);
  expect(await calendar.text('list_events', { start: '2027-10-31', end: '2027-10-31' })).toContain(
    '02:15(UTC+01:00)-02:45(UTC+01:00)',
  );
});

test('a series cannot begin on the second of them, which would tie it to UTC', async () => {
  const times = { start: '2027-10-31T02:15+01:00', end: '2027-10-31T04:00' };
  expect(await calendar.error('create_event', { title: 'x', ...times, recurrence: 'FREQ=WEEKLY' })).toContain('twice');
  calendar.fill(vevent('x', `${berlin('20271024T0900', '20271024T1000')} RRULE:FREQ=WEEKLY`));
  expect(
    await calendar.error('update_event', { id: await calendar.idOn('2027-10-31'), scope: 'all', ...times }),
  ).toContain('twice');
});

test('an occurrence that the clocks skip is kept, an hour later', async () => {
  calendar.fill(vevent('night', `${berlin('20270327T0230', '20270327T0245')} RRULE:FREQ=DAILY;COUNT=3`));
  expect(await calendar.agenda()).toEqual(['03-27T02:30 night', '03-28T03:30 night', '03-29T02:30 night']);
});

test('a mistyped zone gets a suggestion', async () => {
  expect(await calendar.error('list_events', { ...YEAR, timezone: 'Europe/Berlim' })).toMatch(
    /not a known zone.*Europe\/Berlin/,
  );
});
