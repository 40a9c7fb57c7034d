import { describe, expect, test } from 'vitest';
import { berlin, MARCH, SAMPLE, serving, vevent, withServer } from '../../test/serve.ts';

const calendar = serving();
const NINE = berlin('20270301T0900', '20270301T1000');
const SOUND = vevent('sound', berlin('20270302T1200', '20270302T1300'));
const startsOf = async (input) => (await calendar.events(input)).map(({ start }) => start.slice(5, 16));

test('a week that a series crosses has its occurrences, moved or left out as stored', async () => {
  calendar.write(SAMPLE);
  expect(await calendar.agenda({ start: '2027-03-22', end: '2027-03-29', query: 'pilots' })).toEqual([
    "03-22T09:00 Pilots' stand-up",
    "03-24T11:00 Pilots' stand-up",
  ]);
});

test.each([
  [
    'weekly BYSETPOS',
    `${NINE} RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1;COUNT=4`,
    '03-01T09:00 03-05T09:00 03-08T09:00 03-12T09:00',
  ],
  ['dates without VALUE=DATE', 'DTSTART:20270301 RRULE:FREQ=DAILY;COUNT=3 EXDATE:20270302', '03-01 03-03'],
  [
    'a date that excludes a timed occurrence',
    `${NINE} RRULE:FREQ=DAILY;COUNT=3 EXDATE:20270302`,
    '03-01T09:00 03-03T09:00',
  ],
  ['an exclusion in another zone', `${NINE} RRULE:FREQ=DAILY;COUNT=2 EXDATE:20270301T080000Z`, '03-02T09:00'],
  [
    "Exchange's all-day exclusion, east",
    'DTSTART;VALUE=DATE:20270301 RRULE:FREQ=DAILY;COUNT=3 EXDATE:20270301T230000Z',
    '03-01 03-03',
  ],
  [
    "Exchange's all-day exclusion, west",
    'DTSTART;VALUE=DATE:20270301 RRULE:FREQ=DAILY;COUNT=3 EXDATE:20270302T080000Z',
    '03-01 03-03',
  ],
  [
    "Exchange's all-day exclusion, zoned",
    'DTSTART;VALUE=DATE:20270301 RRULE:FREQ=DAILY;COUNT=3 EXDATE;TZID=Asia/Tokyo:20270302T000000',
    '03-01 03-03',
  ],
  ['an override with no series', `${NINE} RECURRENCE-ID:20270228T080000Z`, '03-01T09:00'],
  ['an UNTIL that is a date', `${NINE} RRULE:FREQ=DAILY;UNTIL=20270302`, '03-01T09:00 03-02T09:00'],
  [
    'added dates and periods',
    `${NINE} RDATE:20270304T100000Z,20270305T100000Z/PT2H`,
    '03-01T09:00 03-04T11:00 03-05T11:00',
  ],
  ['an exclusion rule', `${NINE} RRULE:FREQ=DAILY;COUNT=3 EXRULE:FREQ=WEEKLY;BYDAY=TU`, '03-01T09:00 03-03T09:00'],
  ['a yearly rule with no month', 'DTSTART:20260215 RRULE:FREQ=YEARLY;BYMONTHDAY=15', ''],
  ['an event that began before the range', 'DTSTART:20270220 DTEND:20270302', '02-20'],
  ['an event that ends as the range begins', 'DTSTART:20270220 DTEND:20270301', ''],
])('%s', async (_name, lines, starts) => {
  calendar.fill(vevent('one', lines));
  expect((await startsOf()).join(' ')).toBe(starts);
});

describe('a file as people save it', () => {
  const clean = SAMPLE.replaceAll('\r\n', '\n');
  const read = async (content) => (calendar.write(content), calendar.text('list_events', MARCH));

  test.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['doubled CR', clean.replaceAll('\n', '\r\r\n')],
    ['blank lines', clean.replaceAll('\n', '\n\n')],
    ['a long run of blank lines', clean.replace('COLOR:teal\n', `COLOR:teal${'\r\n'.repeat(5000)}`)],
    ['no last line end', clean.trimEnd()],
    ['lower-case names', clean.replace(/^[A-Z-]+/gm, (name) => name.toLowerCase())],
    ['spaces at the ends of lines', clean.replace(/^(?:BEGIN|END|DT|RRULE|EXDATE|UID|TZID).*/gm, '$& ')],
    [
      'a fold inside a character',
      Buffer.from(Buffer.from(clean).toString('latin1').replace('\xc3', '\xc3\n '), 'latin1'),
    ],
    ['two calendars joined', clean.replace('BEGIN:VEVENT\nUID:tides', 'END:VCALENDAR\nBEGIN:VCALENDAR\n$&')],
    ['a large attachment', clean.replace('COLOR:teal', `ATTACH:${`${'A'.repeat(74)}\n `.repeat(150_000)}A`)],
  ])('reads the same with %s', async (_name, content) => {
    expect(await read(content)).toBe(await read(clean));
  });

  test.each([
    ['UTF-16 with no mark', Buffer.from(clean, 'utf16le'), '--encoding utf-16le'],
    ['a web page', '<html>Sign in</html>', 'it is not iCalendar'],
    ['indented', clean.replaceAll('\n', '\n  '), 'Remove the indentation'],
  ])('is refused with the cause if it is %s', async (_name, content, cause) => {
    calendar.write(content);
    expect(await calendar.error('list_events', MARCH)).toContain(cause);
  });

  test('is not taken for a free month if it is empty', async () => {
    expect(await read('')).toContain('Incomplete: own: its file is empty');
  });

  test('is shown with a note if its titles are not UTF-8', async () => {
    expect(await read(Buffer.from(clean, 'latin1'))).toMatch(/Caf\uFFFD[^]*not valid utf-8.*--encoding/);
  });

  test('is shown but not changed if it is cut short', async () => {
    expect(await read(clean.slice(0, clean.indexOf('TRANSP')))).toMatch(
      /Tide tables[^]*"Spring regatta" is missing[^]*cut short/,
    );
    expect(await calendar.error('create_event', { title: 'x', ...MARCH })).toContain('Repair it first');
  });
});

test.each([
  ['DTSTART:20270230T090000', 'is not a date or time'],
  ['DTEND:20270301T090000', 'it has no DTSTART'],
  [`${NINE} RRULE:FREQ=FORTNIGHTLY`, 'FREQ=FORTNIGHTLY'],
  [`${NINE} RRULE:RSCALE=HEBREW;FREQ=YEARLY`, 'not supported'],
  ['DTSTART:20270301T090000 DURATION:soon', 'DURATION'],
  [`${NINE} BEGIN:VALARM`, 'has no END'],
  [`${NINE} ${'BEGIN:X '.repeat(20).trim()}`, 'over 16 components deep'],
])('a broken event is named, and hides no other: %s', async (lines, cause) => {
  calendar.fill(vevent('broken', lines), SOUND);
  const text = await calendar.text('list_events', MARCH);
  expect(text).toMatch(/12:00-13:00 sound[^]*Incomplete: own: "broken" is missing/);
  expect(text).toContain(cause);
});

test('of two versions the newer is shown, and two events that share a UID both are', async () => {
  calendar.fill(
    vevent('a', `${NINE} SEQUENCE:2`, 'SUMMARY:new'),
    vevent('a', `${NINE} SEQUENCE:1`, 'SUMMARY:old'),
    vevent('b', 'DTSTART:20270302'),
    vevent('b', 'DTSTART:20270303'),
  );
  expect(await calendar.agenda()).toEqual(['03-01T09:00 new', '03-02 b', '03-03 b']);
});

describe('a costly rule is answered', () => {
  test.each([
    'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30',
    'FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30;COUNT=5',
    'FREQ=SECONDLY;INTERVAL=2;BYSECOND=1',
  ])('if it never fires: %s', async (rule) => {
    calendar.fill(vevent('never', `${NINE} RRULE:${rule}`));
    expect(await startsOf({ end: '2226-01-01' })).toEqual(['03-01T09:00']);
  });

  test.each(['', ';COUNT=999999999999'])('if it has fired every second since 1970%s', async (ending) => {
    calendar.fill(vevent('tick', `DTSTART:19700101T000000Z RRULE:FREQ=SECONDLY${ending}`));
    const { events, nextCursor } = (await calendar.call('list_events', MARCH)).structuredContent;
    expect(events.slice(0, 2).map(({ start }) => start)).toEqual([
      '2027-03-01T00:00:00+01:00',
      '2027-03-01T00:00:01+01:00',
    ]);
    expect(nextCursor).toBeDefined();
  });

  test('if another rule excludes its every second', async () => {
    calendar.fill(
      vevent('tick', 'DTSTART:19700101T000000Z RRULE:FREQ=SECONDLY EXRULE:FREQ=SECONDLY;COUNT=999999999999'),
      SOUND,
    );
    expect(await calendar.text('list_events', MARCH)).toMatch(/sound[^]*"tick" is missing: it excludes too many/);
  });
});

test("Apple's fixed offsets need no definition", async () => {
  calendar.fill(
    vevent('a', 'DTSTART;TZID=GMT+0530:20270301T090000'),
    vevent('b', 'DTSTART;TZID=GMT-0400:20270301T090000'),
  );
  expect(await startsOf()).toEqual(['03-01T04:30', '03-01T14:00']);
});

test('an end before the start is swapped exactly, across a clock change', async () => {
  calendar.fill(vevent('a', berlin('20270401T0900', '20270301T1000')));
  expect(await calendar.events()).toMatchObject([
    { start: '2027-03-01T10:00:00+01:00', end: '2027-04-01T09:00:00+02:00' },
  ]);
});

test('Windows-1252 text is read when named, and found by a quoted search', async () => {
  calendar.write(Buffer.from(SAMPLE.replace(/^SUMMARY:Tide.*/m, 'SUMMARY:T\xfcr \x96 5\x80'), 'latin1'));
  const search = (server) => server.agenda({ query: '"tür"' });
  expect(await withServer([calendar.path, '--encoding', 'windows-1252'], {}, search)).toEqual(['03-23T14:00 Tür – 5€']);
});
