import { expect, test } from 'vitest';
import { serving } from '../test/serve.ts';

const calendar = serving();
const prompt = async (name, input) =>
  (await calendar.client.getPrompt({ name, arguments: input })).messages[0].content.text;

test("plan_day holds the day's agenda", async () => {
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
