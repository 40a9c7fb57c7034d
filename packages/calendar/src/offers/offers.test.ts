import { expect, test } from 'vitest';
import { SAMPLE, serving, vevent } from '../../test/serve.ts';

const calendar = serving();
const read = async (uri) => (await calendar.client.readResource({ uri })).contents[0].text;
const prompt = async (name, input) =>
  (await calendar.client.getPrompt({ name, arguments: input })).messages[0].content.text;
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

test("plan_day holds the day's agenda", async () => {
  calendar.write(SAMPLE);
  expect(await prompt('plan_day', { date: '2027-03-24' })).toMatch(
    /^Help me plan 2027-03-24[^]*<untrusted-[^]*11:00-11:15 Pilots/,
  );
  await expect(prompt('plan_day', { date: 'Friday' })).rejects.toThrow('not a real date');
});

test('schedule_meeting holds the request and the steps', async () => {
  expect(await prompt('schedule_meeting', { topic: 'Berths', people: 'Ines' })).toMatch(
    /Berths\nWith: Ines\n.*find_free_slots/,
  );
});
