import { expect, test } from 'vitest';
import { followNotices, plain, serving, vevent } from '../../test/serve.ts';

const calendar = serving();

test('gives an invitation in full, as untrusted text', async () => {
  const text = await calendar.text('get_event', { id: await calendar.idOn('2027-03-23') });
  expect(text).toMatch(/^<(untrusted-\d+)>\n[^]*\n<\/\1>$/);
  expect(plain(text)).toBe(`Title: Tide tables, second draft
When: Tue 2027-03-23 14:00-15:30 Europe/Berlin (Tue 2027-03-23 13:00-14:30 UTC)
Calendar: Harbour
Location: Café Möwe
Shown as: busy
Organizer: Ines Duarte <ines@harbour.example>
Attendees: Ines Duarte <ines@harbour.example> (accepted), Sam Okafor <sam@harbour.example> (needs-action)
Description:
Bring last year's figures.
We will go through the spring tides first.`);
});

test('gives an occurrence with its rule and reminders, in the zone asked for', async () => {
  const text = await calendar.text('get_event', {
    id: await calendar.idOn('2027-03-22'),
    timezone: 'America/New_York',
  });
  expect(text).toMatch(
    /When: Mon 2027-03-22 04:00-04:15 America\/New_York[^]*Repeats: FREQ=WEEKLY[^]*Reminders: 5 minutes before/,
  );
  expect(await calendar.text('get_event', { id: await calendar.idOn('2027-03-24') })).toContain(
    'changed apart from its series',
  );
});

test('says what is wrong with an id', async () => {
  const [series, second] = (await calendar.idOn('2027-03-22')).split('_');
  expect(await calendar.error('get_event', { id: 'stand-up' })).toContain('not an event id');
  expect(await calendar.error('get_event', { id: '1'.repeat(15) })).toContain('No event has the id');
  expect(await calendar.error('get_event', { id: `${series}_${Number(second) + 60}` })).toContain(
    'That occurrence is gone',
  );
});

test.each([200, 40_000])('a long description comes whole in replies of %i bytes', async (budget) => {
  const description = Array.from({ length: budget / 2 }, (_, index) => '港口会议é'[index % 5]).join('');
  calendar.fill(vevent('long', 'DTSTART:20270301', `DESCRIPTION:${description}`));
  const pages = await followNotices(calendar.path, budget, 'get_event', { id: await calendar.idOn('2027-03-01') });
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.map(({ text }) => text.replace(/[^港口会议é]/g, '')).join('')).toBe(description);
});

test('goes on from an offset', async () => {
  calendar.fill(vevent('short', 'DTSTART:20270301'));
  const id = await calendar.idOn('2027-03-01');
  expect(plain(await calendar.text('get_event', { id, offset: 'Title: '.length }))).toMatch(/^short\nWhen/);
});
