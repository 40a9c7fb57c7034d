import { expect, test } from 'vitest';
import { serving, vevent } from '../test/serve.ts';

const calendar = serving();
const read = async (uri) => (await calendar.client.readResource({ uri })).contents[0].text;
const daily = (title) => vevent('daily', 'DTSTART:20200101 RRULE:FREQ=DAILY', `SUMMARY:${title}`);

test('resources give today, the week from Monday, and an event', async () => {
  calendar.fill(daily('Watch'));
  const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Berlin' });
  expect(await read('calendar://today')).toMatch(new RegExp(`^start ${today}, .*: 1 event`));
  expect(await read('calendar://week')).toMatch(/7 events.*\n<untrusted-\d+>\nMon /);
  expect(await read(`calendar://event/${await calendar.idOn(today)}`)).toContain('Title: Watch');
  await expect(read('calendar://event/nothing')).rejects.toThrow('not an event id');
});

test('a subscriber hears of our changes and of other programs, but only those that it would see', async () => {
  const old = vevent('old', 'DTSTART:20100101');
  calendar.fill(daily('Watch'), old);
  const id = await calendar.idOn('2010-01-01');
  const [today, week, event] = ['calendar://today', 'calendar://week', `calendar://event/${id}`];
  const heard = [];
  calendar.client.setNotificationHandler('notifications/resources/updated', ({ params }) => heard.push(params.uri));
  for (const uri of [today, week, event]) await calendar.client.subscribeResource({ uri });
  calendar.write(calendar.read().replace('Watch', 'Vigil'));
  await expect.poll(() => heard).toEqual([today, week]);
  await calendar.text('delete_event', { id });
  await expect.poll(() => heard).toEqual([today, week, event]);
});
