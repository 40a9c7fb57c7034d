import { expect, test } from 'vitest';
import { berlin, changedLines, SAMPLE, serving, vevent } from '../../test/serve.ts';

const calendar = serving();
const respond = async (day, input) => calendar.call('respond_to_event', { id: await calendar.idOn(day), ...input });

test("changes only the user's own reply, and not SEQUENCE", async () => {
  await respond('2027-03-23', { response: 'accepted' });
  expect(changedLines(SAMPLE, calendar.read())).toEqual([
    '-ATTENDEE;CN=Sam Okafor;PARTSTAT=NEEDS-ACTION:mailto:sam@harbour.example',
    '+ATTENDEE;CN=Sam Okafor;PARTSTAT=ACCEPTED:mailto:sam@harbour.example',
  ]);
  expect(calendar.asked.at(-1)).toMatch(
    /\(needs-action\)" → .*\(accepted\)"\nClashes: none\n.*write to ines@harbour.example\n/,
  );
});

test('declines one occurrence, or all', async () => {
  calendar.fill(
    vevent(
      'x',
      `${berlin('20270301T0900', '20270301T1000')} RRULE:FREQ=DAILY;COUNT=3 ATTENDEE:MAILTO:Sam@harbour.example`,
    ),
  );
  const declined = async () =>
    (await calendar.text('list_events', { start: '2027-03-01', end: '2027-03-04' }))
      .match(/ x .*/g)
      .map((line) => line.includes('(declined)'));
  await respond('2027-03-02', { response: 'declined', scope: 'this' });
  expect(await declined()).toEqual([false, true, false]);
  await respond('2027-03-01', { response: 'declined', scope: 'all' });
  expect(await declined()).toEqual([true, true, true]);
});

test('refuses an event that the user is not invited to', async () => {
  calendar.write(SAMPLE);
  expect(await respond('2027-03-27', { response: 'tentative' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('not among the attendees'),
  });
});
