import assert from 'node:assert/strict';
import { join } from 'node:path';
import { connect, type Connected, countTokens, findProgram, run, toolListTokens } from '@plugboard/testkit';
import { startRadicale } from '../../../../../packages/calendar/test/dav-servers.ts';
import { alternate, median, memoryOf, timed } from '../../measure.ts';
import type { Report } from '../../suite.ts';
import { calendarOf, eventsOf, fileOf, MONTH, serverOn } from './data.ts';
import type { PeerResult } from './node-ical.ts';

const PEER = 'node-ical 0.27';
/** So that the whole month comes in one reply, as it does from the peers. */
const WHOLE = ['--max-output', '1000000'];
const TIME_RANGE = `<c:calendar-query xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="20270301T000000Z" end="20270401T000000Z"/>
</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>`;

async function nodeIcal(file: string): Promise<PeerResult> {
  const { stdout, stderr, code } = await run({
    bin: join(import.meta.dirname, 'node-ical.ts'),
    nodeArgs: ['--import', import.meta.resolve('tsx')],
    args: [file, MONTH.start, MONTH.end],
    env: { TZ: 'UTC' },
  });
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

/** Times a month's agenda, and checks that it has exactly these starts. */
async function month(calendar: Connected, starts: string[]): Promise<number> {
  let text = '';
  const ms = await timed(async () => (text = await calendar.text('list_events', MONTH)));
  let day = '';
  const listed = text.split('\n').flatMap((line) => {
    day = /^\w{3} ([\d-]{10})$/.exec(line)?.[1] ?? day;
    if (!line.endsWith(']')) return [];
    return line.startsWith('all day') ? day : `${day}T${line.slice(0, 5)}:00`;
  });
  assert.deepEqual(listed.sort(), starts.toSorted());
  return ms;
}

async function fileFigures(report: Report): Promise<void> {
  const file = fileOf(eventsOf(10_000));
  const warm = { ours: [] as number[], peer: [] as number[] };
  let [starts, megabytes]: [string[], number] = [[], 0];
  const cold = await alternate(
    {
      async peer() {
        const result = await nodeIcal(file);
        starts = result.starts;
        warm.peer.push(result.warm);
        return result.cold;
      },
      async ours() {
        const calendar = await connect(serverOn(file, ...WHOLE));
        try {
          const first = await month(calendar, starts);
          const { again } = await alternate({ again: () => month(calendar, starts) }, { rounds: 5, warmUp: 3 });
          warm.ours.push(again);
          megabytes = memoryOf(calendar.pid, 'peak');
          return first;
        } finally {
          await calendar.close();
        }
      },
    },
    { rounds: 3 },
  );
  const label = `A month of 10,000 events (${starts.length} occurrences)`;
  const ours = median(warm.ours);
  const peer = { name: PEER, value: cold.peer };
  report({ label: `${label}, cold`, unit: 'ms', ours: cold.ours, peer, target: { ratio: 4 } });
  report({ label: 'The same, warm; the peer reads the file again', unit: 'ms', ours, peer, target: { ratio: 50 } });
  report({
    label: 'The same, warm; the peer keeps what it parsed',
    unit: 'ms',
    ours,
    peer: { name: PEER, value: median(warm.peer) },
  });
  report({ label: 'Peak memory with 10,000 events', unit: 'MB', ours: megabytes });
}

async function radicaleFigures(report: Report): Promise<void> {
  const events = eventsOf(5000);
  const { starts } = await nodeIcal(fileOf(events));
  const radicale = await startRadicale(
    Object.fromEntries(events.map((event, index) => [`${index}.ics`, calendarOf([event])])),
  );
  const query = (): Promise<number> =>
    timed(async () => {
      const headers = { depth: '1', 'content-type': 'application/xml' };
      const answer = await radicale.send(radicale.calendar, 'REPORT', TIME_RANGE, headers);
      assert.match(await answer.text(), /DTSTART;TZID=Europe\/Berlin:202703/);
    });
  let calendar: Connected | undefined;
  try {
    // Radicale indexes its files on the first request, which neither side should pay for.
    await query();
    const client = await connect({ ...serverOn('--caldav', radicale.url, ...WHOLE), env: radicale.env });
    calendar = client;
    const first = await timed(async () => {
      while ((await client.text('list_calendars')).includes('has not finished'));
    });
    report({ label: 'First sync of 5,000 events, as Radicale builds its history', unit: 'ms', ours: first });
    const { ours, peer } = await alternate({ ours: () => month(client, starts), peer: query }, { rounds: 3 });
    report({
      label: 'A month of 5,000 events on Radicale, once synced',
      unit: 'ms',
      ours,
      peer: { name: "Radicale's time-range query", value: peer },
      target: { ratio: 10 },
    });
  } finally {
    await calendar?.close();
    await radicale.stop();
  }
}

async function tokenFigures(report: Report): Promise<void> {
  const calendar = await connect(serverOn(fileOf(eventsOf(1000))));
  try {
    report({
      label: 'Tool list',
      unit: 'tokens',
      ours: await toolListTokens(calendar.client),
      target: { atMost: 1800 },
    });
    const text = await calendar.text('list_events', MONTH);
    const ours = (await countTokens(text)) / Number.parseInt(text);
    report({ label: 'An agenda line, with its share of the headings', unit: 'tokens', ours, target: { atMost: 30 } });
  } finally {
    await calendar.close();
  }
}

export async function figures(report: Report): Promise<void> {
  await tokenFigures(report);
  await fileFigures(report);
  if (findProgram('radicale')) await radicaleFigures(report);
  else console.error('The CalDAV figures are left out: radicale is not installed.');
}
