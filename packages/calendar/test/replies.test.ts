// What the model reads from every tool, resource and prompt. A change to the snapshot is a change that users see.
import { expect, test } from 'vitest';
import { SAMPLE, serving, withServer } from './serve.ts';

const calendar = serving();
const WEEK = { start: '2027-03-22', end: '2027-03-29' };

/** Ids come from the file's path, and a block's number from its text. */
const mask = (text) =>
  text
    .replaceAll(calendar.path, 'PATH')
    .replace(/\b\d{15}/g, 'ID')
    .replace(/untrusted-\d+/g, 'untrusted-N')
    .replace(/^Now: .*/m, 'Now: TIME');

async function describeCall(server, name, input) {
  const { text, isError, structuredContent } = await server.call(name, input);
  const data = structuredContent ? `\nData: ${JSON.stringify(structuredContent)}` : '';
  return `### ${name} ${JSON.stringify(input)}\n${isError ? 'Error: ' : ''}${text}${data}`;
}

async function describeReads(meeting, standUp) {
  const calls = [
    ['list_calendars', {}],
    ['list_events', WEEK],
    ['list_events', { ...WEEK, query: 'stand-up', timezone: 'America/New_York' }],
    ['list_events', { start: '2027-03-28T02:30', end: '2027-03-29' }],
    ['list_events', { start: '2026-01-01', end: '2026-01-01' }],
    ['list_events', { ...WEEK, start: 'tomorrow' }],
    ['list_events', { ...WEEK, calendars: ['Harbor'] }],
    ['list_events', { ...WEEK, cursor: 'next' }],
    ['get_event', { id: meeting }],
    ['get_event', { id: standUp }],
    ['get_event', { id: meeting, offset: 9000 }],
    ['get_event', { id: 'stand-up' }],
    ['find_free_slots', { ...WEEK, minutes: 90 }],
    ['find_free_slots', { ...WEEK, people: [{ calendar: 'jo@harbour.example', timezone: 'America/New_York' }] }],
    ['find_free_slots', { ...WEEK, hours: '9-5' }],
  ];
  return Promise.all(calls.map(([name, input]) => describeCall(calendar, name, input)));
}

async function describeWrites(meeting, standUp) {
  const review = { title: 'Dredging review', start: '2027-03-23T15:00', end: '2027-03-23T16:00' };
  const calls = [
    ['create_event', review],
    ['create_event', { ...review, recurrence: 'FREQ=WEEKLY;COUNT=3', attendees: ['jo@harbour.example'] }],
    [
      'update_event',
      { id: meeting, start: '2027-03-24T11:00', location: '', removeAttendees: ['ines@harbour.example'] },
    ],
    ['update_event', { id: standUp, scope: 'following', title: 'Briefing' }],
    ['update_event', { id: standUp, scope: 'all', start: '2027-03-22T08:30' }],
    ['update_event', { id: standUp, title: 'Briefing' }],
    ['delete_event', { id: meeting }],
    ['delete_event', { id: standUp, scope: 'this' }],
    ['delete_event', { id: standUp, scope: 'all' }],
    ['respond_to_event', { id: meeting, response: 'accepted' }],
  ];
  const described = [];
  for (const [name, input] of calls) {
    described.push(await describeCall(calendar, name, { ...input, dryRun: true }));
    described.push(await describeCall(calendar, name, input));
    calendar.write(SAMPLE);
  }
  return described;
}

function describeCutReplies(meeting) {
  return withServer([calendar.path, '--max-output', '300'], {}, (server) =>
    Promise.all([
      describeCall(server, 'list_events', WEEK),
      describeCall(server, 'get_event', { id: meeting }),
      describeCall(server, 'find_free_slots', { ...WEEK, end: '2027-04-12' }),
    ]),
  );
}

async function describeResourcesAndPrompts(meeting) {
  const read = async (uri) => (await calendar.client.readResource({ uri })).contents[0].text;
  const prompt = async (name, input) =>
    (await calendar.client.getPrompt({ name, arguments: input })).messages[0].content.text;
  const described = [
    `### calendar://event/ID\n${await read(`calendar://event/${meeting}`)}`,
    `### plan_day\n${await prompt('plan_day', { date: '2027-03-24' })}`,
    `### schedule_meeting\n${await prompt('schedule_meeting', { topic: 'Berths', people: 'Ines', when: 'Friday' })}`,
  ];
  calendar.write(SAMPLE.replace(/BEGIN:VEVENT[^]*END:VEVENT\r?\n/, ''));
  for (const uri of ['calendar://today', 'calendar://week'])
    described.push(`### ${uri}\n${(await read(uri)).replace(/\d{4}-\d\d-\d\d/g, 'DATE')}`);
  return described;
}

test('what the model reads', async () => {
  const [meeting, standUp] = [await calendar.idOn('2027-03-23'), await calendar.idOn('2027-03-22')];
  const replies = [
    ...(await describeReads(meeting, standUp)),
    ...(await describeWrites(meeting, standUp)),
    ...(await describeCutReplies(meeting)),
    ...(await describeResourcesAndPrompts(meeting)),
  ];
  await expect(`${mask(replies.join('\n\n'))}\n`).toMatchFileSnapshot('replies.snapshot.txt');
});
