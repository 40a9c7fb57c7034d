import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { berlin, changedLines, idIn, plain, SAMPLE, serving, vevent } from '../../test/serve.ts';

const calendar = serving();
const FORTNIGHT = { start: '2027-03-15', end: '2027-03-30', query: 'stand-up' };
const starts = async (range) => (await calendar.events(range)).map(({ start }) => start.slice(5, 16)).join(' ');

/** Updates the first event of a day, and gives the lines that changed. */
async function update(day, input) {
  const before = calendar.read();
  await calendar.text('update_event', { id: await calendar.idOn(day), ...input });
  return changedLines(before, calendar.read());
}

beforeEach(() => calendar.write(SAMPLE));

describe('an edit keeps every other line', () => {
  test('a new title', async () => {
    expect(await update('2027-03-22', { scope: 'all', title: 'Briefing' })).toEqual([
      "-SUMMARY:Pilots' stand-up",
      "-SUMMARY:Pilots' stand-up",
      '+SUMMARY:Briefing',
      '+SUMMARY:Briefing',
    ]);
  });

  test('a new attendee, which leaves SEQUENCE', async () => {
    expect(await update('2027-03-23', { addAttendees: ['jo@harbour.example', 'INES@harbour.example'] })).toEqual([
      '+ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=TRUE:mailto:jo@harbour.example',
    ]);
  });

  test('a removed attendee, who is named in the preview and raises SEQUENCE', async () => {
    await update('2027-03-23', { addAttendees: ['jo@harbour.example'] });
    expect(await update('2027-03-23', { removeAttendees: ['jo@harbour.example'] })).toEqual([
      '-ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=TRUE:mailto:jo@harbour.example',
      '+SEQUENCE:1',
    ]);
    expect(calendar.asked.at(-1)).toContain('may write to ines@harbour.example, jo@harbour.example');
  });

  test('a new start, which keeps the length and raises SEQUENCE', async () => {
    expect(await update('2027-03-23', { start: '2027-03-23T16:00' })).toEqual([
      '-DTSTART:20270323T130000Z',
      '-DTEND:20270323T143000Z',
      '+DTSTART:20270323T150000Z',
      '+DTEND:20270323T163000Z',
      '+SEQUENCE:1',
    ]);
  });

  test("a series' location, where an exception keeps its own", async () => {
    expect(await update('2027-03-22', { scope: 'all', location: '' })).toEqual(['-LOCATION:Tower']);
  });

  test('another reminder', async () => {
    expect(await update('2027-03-22', { scope: 'all', reminders: [5, 60] })).toEqual([
      '+BEGIN:VALARM',
      '+ACTION:DISPLAY',
      '+DESCRIPTION:Reminder',
      '+TRIGGER:-PT60M',
      '+END:VALARM',
    ]);
  });

  test('making busy what Outlook marked free', async () => {
    calendar.fill(vevent('x', 'DTSTART:20270301 X-MICROSOFT-CDO-BUSYSTATUS:FREE'));
    expect(await update('2027-03-01', { busy: true })).toEqual([
      '-X-MICROSOFT-CDO-BUSYSTATUS:FREE',
      '+X-MICROSOFT-CDO-BUSYSTATUS:BUSY',
      '+TRANSP:OPAQUE',
    ]);
  });

  test.each(['\n', '\r\n', '\r'])(
    'to the byte, with %j line ends, a byte-order mark, odd folds and bad UTF-8',
    async (eol) => {
      const lines = [
        '\xef\xbb\xbfBEGIN:VCALENDAR',
        'begin:vevent',
        'UID:x',
        'DTSTAMP:20270101T000000Z',
        'dtstart;x-a="b:c":20270301',
        'SUMMARY:Old',
      ];
      const text = [
        ...lines,
        'X-NOTE:caf\xe9',
        '\t\xc3',
        ' \xa9',
        '',
        'not a property',
        'END:VEVENT',
        'BEGIN:VTODO',
        'END:VTODO',
        'END:VCALENDAR',
      ].join(eol);
      calendar.write(Buffer.from(text, 'latin1'));
      await update('2027-03-01', { title: 'New' });
      expect(readFileSync(calendar.path, 'latin1').replace(/(?<=DTSTAMP:)\w+/, '20270101T000000Z')).toBe(
        text.replace('Old', 'New'),
      );
    },
  );
});

describe('scope', () => {
  test('"this" moves one occurrence, after a preview', async () => {
    await update('2027-03-22', { scope: 'this', start: '2027-03-23T15:00', location: 'Pier' });
    expect(plain(calendar.asked.at(-1)).split('\n\n')[1]).toBe(`plugboard-calendar asks to run update_event:
Change one occurrence
"Pilots' stand-up" in Harbour
Occurrences affected: 1
When: Mon 2027-03-22 09:00-09:15 Europe/Berlin → Tue 2027-03-23 15:00-15:15 Europe/Berlin
Location: "Tower" → "Pier"
Clashes: 1
  "Tide tables, second draft" in Harbour, Tue 2027-03-23 14:00-15:30 Europe/Berlin (Tue 2027-03-23 13:00-14:30 UTC)
Email: nobody`);
    expect(await starts(FORTNIGHT)).toBe('03-15T09:00 03-17T09:00 03-19T09:00 03-23T15:00 03-24T11:00 03-29T09:00');
    expect(calendar.read().match(/X-HARBOUR-DESK|BEGIN:VALARM/g)).toHaveLength(4);
  });

  test('"all" moves the exceptions with the series', async () => {
    await update('2027-03-15', { scope: 'all', start: '2027-03-16T10:00' });
    expect(await starts(FORTNIGHT)).toBe('03-16T10:00 03-18T10:00 03-20T10:00 03-23T10:00 03-25T12:00');
  });

  test('"all" from an exception says where the others go', async () => {
    await update('2027-03-24', { scope: 'all', start: '2027-03-24T10:00' });
    expect(calendar.asked.at(-1)).toContain(
      'In the others, When: Wed 2027-03-24 09:00-09:15 → Wed 2027-03-24 10:00-10:15',
    );
    expect(await starts(FORTNIGHT)).toBe('03-15T10:00 03-17T10:00 03-19T10:00 03-22T10:00 03-24T10:00 03-29T10:00');
  });

  test('"following" leaves the earlier ones, and gives the id of the new series', async () => {
    const id = idIn(
      await calendar.text('update_event', {
        id: await calendar.idOn('2027-03-19'),
        scope: 'following',
        start: '2027-03-19T08:00',
      }),
    );
    expect(calendar.asked.at(-1)).toContain('Occurrences affected: all from Fri 2027-03-19 on, with no end');
    expect(await starts(FORTNIGHT)).toBe('03-15T09:00 03-17T09:00 03-19T08:00 03-22T08:00 03-24T10:00 03-29T08:00');
    expect(await calendar.idOn('2027-03-19')).toBe(id);
  });
});

const NINE = berlin('20270309T0900', '20270309T1000');

test.each([
  [
    'the second Tuesday',
    'FREQ=MONTHLY;BYDAY=2TU;COUNT=3',
    { start: '2027-03-18T09:00' },
    '03-18T09:00 04-15T09:00 05-20T09:00',
  ],
  [
    'a day of the month',
    'FREQ=MONTHLY;UNTIL=20270509T070000Z',
    { start: '2027-03-12T11:00' },
    '03-12T11:00 04-12T11:00 05-12T11:00',
  ],
  [
    'alternate weeks',
    'FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;COUNT=3',
    { start: '2027-03-10T09:00' },
    '03-10T09:00 03-15T09:00 03-24T09:00',
  ],
  ['to whole days', 'FREQ=WEEKLY;UNTIL=20270316T080000Z', { start: '2027-03-10' }, '03-10 03-17'],
  [
    'to another zone',
    'FREQ=WEEKLY;COUNT=2',
    { start: '2027-03-09T09:00', timezone: 'America/New_York' },
    '03-09T15:00 03-16T14:00',
  ],
  ['to a new rule', 'FREQ=WEEKLY', { recurrence: 'FREQ=WEEKLY;BYDAY=TH;COUNT=2' }, '03-11T09:00 03-18T09:00'],
  ['to no rule', 'FREQ=WEEKLY', { recurrence: 'none' }, '03-09T09:00'],
])('moves a series: %s', async (_name, rule, input, expected) => {
  calendar.fill(vevent('x', `${NINE} RRULE:${rule}`));
  await update('2027-03-09', { scope: 'all', ...input });
  expect(await starts({ end: '2028-01-01' })).toBe(expected);
});

test('the preview counts what a new rule deletes', async () => {
  await update('2027-03-22', { scope: 'all', recurrence: 'FREQ=WEEKLY;COUNT=2' });
  expect(calendar.asked.at(-1)).toMatch(/Occurrences afterwards: 2,[^]*Deletes 1 changed occurrence/);
});

test('of two events that share a UID, only the one named changes', async () => {
  calendar.fill(vevent('x', 'DTSTART:20270301'), vevent('x', 'DTSTART:20270302'));
  await update('2027-03-02', { title: 'y' });
  expect(await calendar.agenda()).toEqual(['03-01 x', '03-02 y']);
});

test.each([
  [{ title: 'x' }, 'Give scope'],
  [{ scope: 'this', title: "Pilots' stand-up" }, 'Nothing would change'],
  [{ scope: 'following' }, 'Nothing would change'],
  [{ scope: 'this', recurrence: 'FREQ=DAILY' }, 'no rule of its own'],
  [{ scope: 'this', end: '2027-03-22T08:00' }, 'before the start'],
  [{ scope: 'this', title: 'x', removeAttendees: ['jo@harbour.example'] }, 'jo@harbour.example is not an attendee'],
])('refuses %j, and writes nothing', async (input, cause) => {
  expect(await calendar.error('update_event', { id: await calendar.idOn('2027-03-22'), ...input })).toContain(cause);
  expect(calendar.read()).toBe(SAMPLE);
});

test.each([
  ['2027-03-09', 'RRULE:FREQ=MONTHLY;BYMONTHDAY=9,30'],
  ['2027-03-09', 'RRULE:FREQ=WEEKLY RRULE:FREQ=MONTHLY'],
  ['2027-03-09', 'RRULE:FREQ=DAILY EXRULE:FREQ=WEEKLY;BYDAY=SU'],
  ['2027-03-20', 'RRULE:FREQ=MONTHLY;BYDAY=2TU RDATE:20270320T080000Z'],
])('refuses to guess how a series moves from %s with %s', async (day, lines) => {
  calendar.fill(vevent('x', `${NINE} ${lines}`));
  const input = { id: await calendar.idOn(day), scope: 'all', start: '2027-03-11T09:00' };
  expect(await calendar.error('update_event', input)).toContain('Give recurrence as well');
});

describe('a series changed through one of its exceptions', () => {
  beforeEach(() =>
    calendar.fill(
      vevent(
        's',
        `${berlin('20270301T0900', '20270301T1000')} RRULE:FREQ=WEEKLY;COUNT=4`,
        'ATTENDEE:mailto:sam@harbour.example',
      ),
      vevent(
        's',
        `${berlin('20270309T1100', '20270309T1200')} RECURRENCE-ID:20270308T080000Z`,
        'SUMMARY:Own',
        'ATTENDEE;PARTSTAT=ACCEPTED:mailto:sam@harbour.example',
      ),
    ),
  );

  test.each([
    ['update_event', { title: 'Own' }, 'In the others, Title: "s" → "Own"'],
    ['update_event', { end: '2027-03-09T13:00' }, 'Mon 2027-03-08 09:00-10:00 → Mon 2027-03-08 09:00-11:00'],
    ['update_event', { start: '2027-03-09T14:00' }, 'Clashes from Tue 2027-03-09 up to Mon 2027-03-22'],
    ['respond_to_event', { response: 'accepted' }, '(needs-action)" → "sam@harbour.example (accepted)"'],
  ])('%s with %j previews what happens to the others', async (tool, input, line) => {
    const id = await calendar.idOn('2027-03-09');
    expect(await calendar.text(tool, { id, scope: 'all', dryRun: true, ...input })).toContain(line);
  });
});

test('an empty recurrence never ends a series', async () => {
  const input = { id: await calendar.idOn('2027-03-22'), title: 'x', recurrence: '' };
  const starts = async () => (await calendar.events()).map(({ start }) => start);
  const before = await starts();
  for (const scope of ['all', 'following', 'this']) {
    calendar.write(SAMPLE);
    expect(await calendar.error('update_event', { ...input, scope, recurrence: ' ' })).toContain('it is empty');
    expect(await calendar.text('update_event', { ...input, scope })).toContain('Saved');
    expect(await starts()).toEqual(before);
  }
});

test('a zone with no start is not said to be in place already', async () => {
  const input = { id: await calendar.idOn('2027-03-23'), timezone: 'Asia/Tokyo' };
  expect(await calendar.error('update_event', input)).toContain('only together with start');
});

test("Outlook's own all-day and busy lines follow an edit", async () => {
  calendar.fill(
    vevent('off', 'DTSTART;VALUE=DATE:20270304 X-MICROSOFT-CDO-ALLDAYEVENT:TRUE X-MICROSOFT-CDO-BUSYSTATUS:FREE'),
  );
  expect(await update('2027-03-04', { start: '2027-03-04T10:00', end: '2027-03-04T11:00', busy: true })).toEqual(
    expect.arrayContaining(['+X-MICROSOFT-CDO-ALLDAYEVENT:FALSE', '+X-MICROSOFT-CDO-BUSYSTATUS:BUSY']),
  );
});
