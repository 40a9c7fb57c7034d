import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { SEED, serving } from '../../test/serve.ts';

const PYTHON = '/usr/bin/python3';
const isInstalled = spawnSync(PYTHON, ['-c', 'import icalendar, dateutil']).status === 0;

describe.skipIf(!isInstalled)("another parser reads what we write (needs Debian's python3-icalendar)", () => {
  const calendar = serving();
  const MEETING = { title: 'x', start: '2027-03-15T09:00', end: '2027-03-15T10:00' };
  const readBack = () =>
    JSON.parse(execFileSync(PYTHON, [join(import.meta.dirname, '../../test/read-back.py'), calendar.path]));

  beforeEach(() => calendar.fill());

  test('any text, folded at 75 bytes', async () => {
    // That parser misreads a backslash before another escape, and "%2C", so they are tested on our own.
    const unit = fc.constantFrom(...'ab ,;:"\n\té日🌊', '\nEND:VEVENT\n', 'C:\\dir');
    const texts = fc
      .sample(fc.string({ unit, maxLength: 120, size: 'max' }), { seed: SEED, numRuns: 25 })
      .map((text) => `<${text}>`);
    for (const text of texts) await calendar.text('create_event', { ...MEETING, title: text, description: text });
    expect(readBack()).toMatchObject(texts.map((text) => ({ errors: [], title: text, description: text })));
    expect(
      calendar
        .read()
        .split('\r\n')
        .filter((line) => Buffer.byteLength(line) > 75 || line.includes('\uFFFD')),
    ).toEqual([]);
  });

  test('a series in any zone, through the definition written for it', async () => {
    const zones = [
      'Europe/Berlin',
      'Europe/Dublin',
      'America/New_York',
      'America/Vancouver',
      'America/Santiago',
      'Asia/Jerusalem',
      'Asia/Kolkata',
      'Africa/Cairo',
      'Africa/Casablanca',
      'Australia/Lord_Howe',
    ];
    const ours = [];
    for (const timezone of zones) {
      const times = { start: '2025-01-03T09:00', end: '2025-01-03T10:00', recurrence: 'FREQ=WEEKLY;COUNT=260' };
      await calendar.text('create_event', { title: timezone, ...times, timezone });
      ours.push(
        (await calendar.events({ start: '2025-01-01', end: '2031-01-01', query: timezone, timezone })).map(
          ({ start }) => start,
        ),
      );
    }
    expect(readBack().map(({ starts }) => starts)).toEqual(ours);
  });

  test('attendees, reminders, whole days, exceptions and a split', async () => {
    const people = { attendees: ['mailto:jo@harbour.example'], reminders: [0, 1440] };
    await calendar.text('create_event', { ...MEETING, ...people, recurrence: 'FREQ=WEEKLY;UNTIL=20270405' });
    await calendar.text('update_event', {
      id: await calendar.idOn('2027-03-15'),
      scope: 'this',
      start: '2027-03-16T11:00',
    });
    await calendar.text('delete_event', { id: await calendar.idOn('2027-03-22'), scope: 'this' });
    await calendar.text('update_event', { id: await calendar.idOn('2027-03-29'), scope: 'following', title: 'y' });
    await calendar.text('create_event', { title: 'z', start: '2027-05-01', end: '2027-05-03' });
    const [first, second] = ['2027-03-15T09:00:00+01:00', '2027-03-22T09:00:00+01:00'];
    expect(readBack()).toMatchObject([
      { ...people, starts: [first, second], excluded: [second] },
      { ...people, starts: ['2027-03-16T11:00:00+01:00'], end: '2027-03-16T12:00:00+01:00', replaces: first },
      { ...people, title: 'y', starts: ['2027-03-29T09:00:00+02:00', '2027-04-05T09:00:00+02:00'], excluded: [] },
      { title: 'z', starts: ['2027-05-01'], end: '2027-05-03' },
    ]);
  });
});
