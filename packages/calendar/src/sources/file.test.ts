import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { ics, idIn, MARCH, SAMPLE, serving, vevent, withServer } from '../../test/serve.ts';
import { CalendarFile } from './file.ts';

const DAY = { start: '2027-03-09', end: '2027-03-10' };
const isPosix = process.platform !== 'win32';

describe('one file', () => {
  let decide = () => true;
  const calendar = serving({ approve: (message) => decide(message) });

  test('changes sent at once, to two servers, all land', async () => {
    calendar.fill();
    const titles = Array.from({ length: 16 }, (_, index) => `Event ${index}`);
    await withServer([calendar.path], {}, (other) =>
      Promise.all(
        titles.map((title, index) =>
          (index % 2 ? other : calendar).text('create_event', { title, ...DAY, busy: false }),
        ),
      ),
    );
    expect((await calendar.events()).map(({ title }) => title).sort()).toEqual(titles.sort());
    expect(fs.readdirSync(join(calendar.path, '..'))).toEqual(['own.ics']);
  });

  test('changes sent at once to one series all land', async () => {
    calendar.fill(vevent('x', 'DTSTART:20270301 RRULE:FREQ=DAILY;COUNT=8'));
    const events = await calendar.events();
    await withServer([calendar.path, '--approve', 'none'], {}, (server) =>
      Promise.all(events.map(({ id, start }) => server.text('update_event', { id, scope: 'this', title: start }))),
    );
    expect((await calendar.events()).map(({ title }) => title)).toEqual(events.map(({ start }) => start));
  });

  test("another program's change to another event, made while the person decides, is kept", async () => {
    calendar.write(SAMPLE);
    decide = () => (calendar.write(SAMPLE.replace('Spring regatta', 'Autumn regatta')), true);
    await calendar.text('update_event', { id: await calendar.idOn('2027-03-23'), title: 'Tides' });
    expect(calendar.read()).toMatch(/SUMMARY:Tides[^]*Autumn regatta/);
  });

  test('its change to the same event voids the approval', async () => {
    calendar.write(SAMPLE);
    const theirs = SAMPLE.replace('Bring last', 'Leave last');
    decide = (message) => (calendar.write(theirs), !message.includes('no longer the one that was approved'));
    expect(await calendar.error('delete_event', { id: await calendar.idOn('2027-03-23') })).toContain(
      'did not approve',
    );
    expect(calendar.read()).toBe(theirs);
  });

  test('its change at the last moment is a conflict', async () => {
    calendar.write(SAMPLE);
    const file = new CalendarFile(calendar.path, {});
    const document = file.read();
    const theirs = SAMPLE.replace('Tower', 'Pier');
    calendar.write(theirs);
    await expect(file.save({ changed: { document, series: document.series[0], components: [] } })).rejects.toThrow(
      'another program has changed',
    );
    expect(calendar.read()).toBe(theirs);
  });
});

test.skipIf(!isPosix)(
  'a write replaces the file in one step, through a link, and keeps its mode (needs POSIX)',
  async () => {
    const folder = scratchDir({ 'real.ics': SAMPLE });
    const [real, link] = [join(folder, 'real.ics'), join(folder, 'link.ics')];
    fs.chmodSync(real, 0o640);
    fs.symlinkSync(real, link);
    const reader = fs.openSync(real, 'r');
    await withServer([link], {}, (server) => server.text('create_event', { title: 'Added', ...DAY }));
    expect(fs.readFileSync(reader, 'utf8')).toBe(SAMPLE);
    fs.closeSync(reader);
    expect(fs.readFileSync(real, 'utf8')).toContain('Added');
    expect([fs.lstatSync(link).isSymbolicLink(), fs.statSync(real).mode & 0o777]).toEqual([true, 0o640]);
  },
);

test('in a folder, files of one event make one calendar, and are added, split and removed', async () => {
  const folder = scratchDir({
    'work/a.ics': ics(vevent('a', 'DTSTART:20270301 RRULE:FREQ=DAILY;COUNT=2')),
    'work/bad.ics': 'nonsense',
    'work/notes.txt': 'ignored',
    'harbour.ICS': SAMPLE,
  });
  await withServer([folder, join(folder, 'harbour.ICS')], {}, async (server) => {
    const work = { calendars: ['work'] };
    expect((await server.text('list_calendars')).match(/^[\w ]+: (?:\d+ events?|work.*?read)/gm)).toEqual([
      'Harbour: 3 events',
      'work: 1 event',
      'Incomplete: work: bad.ics was not read',
    ]);
    const id = idIn(await server.text('create_event', { title: 'b', calendar: 'Work', ...DAY }));
    await server.text('update_event', { id: await server.idOn('2027-03-02', work), scope: 'following', title: 'c' });
    expect(await server.agenda(work)).toEqual(['03-01 a', '03-02 c', '03-09 b']);
    expect(fs.readdirSync(join(folder, 'work'))).toHaveLength(5);
    await server.text('delete_event', { id });
    expect(fs.readdirSync(join(folder, 'work'))).toHaveLength(4);
  });
});

test('a file that is missing or too large is named, hides no other, and stops a guess at the usual calendar', async () => {
  const folder = scratchDir({ 'own.ics': SAMPLE, 'huge.ics': '' });
  fs.truncateSync(join(folder, 'huge.ics'), 101 * 1024 * 1024);
  await withServer(
    ['gone.ics', 'huge.ics', 'own.ics'].map((name) => join(folder, name)),
    {},
    async (server) => {
      expect(await server.text('list_events', MARCH)).toMatch(
        /Tide tables[^]*gone.ics was not read: it does not exist\n.*huge.ics was not read: it is over 100 MB/,
      );
      expect(await server.error('create_event', { title: 'x', ...DAY })).toContain('Name one with calendar');
    },
  );
});

test('an unreadable file in a folder of exports does not change where new events go', async () => {
  await withServer([scratchDir({ 'bad.ics': 'nonsense', 'work.ics': SAMPLE })], {}, async (server) => {
    expect(await server.text('create_event', { title: 'x', ...DAY, dryRun: true })).toContain('Calendar: Harbour');
  });
});
