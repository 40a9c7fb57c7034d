import assert from 'node:assert/strict';
import { join } from 'node:path';
import { connect, type Connected, countTokens, findProgram, run, toolListTokens } from '@plugboard/testkit';
import { startRadicale } from '../../../../../packages/calendar/test/dav-servers.ts';
import { alternate, median, readMemory, timed } from '../../measure.ts';
import type { Report } from '../../suite.ts';
import { buildCalendar, buildEvents, saveCalendar, MONTH, serverOn } from './data.ts';
import type { PeerResult } from './node-ical.ts';

const PEER = 'node-ical 0.27';
/** So that the whole month comes in one reply, as it does from the peers. */
const WHOLE = ['--max-output', '1000000'];
const TIME_RANGE = `<c:calendar-query xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="20270301T000000Z" end="20270401T000000Z"/>
</c:comp-filter></c:comp-filter></c:filter></c:calendar-query>`;

const CTAG = '<propfind xmlns="DAV:"><prop><getctag xmlns="http://calendarserver.org/ns/"/></prop></propfind>';
/** One event in so many is a series. */
const DENSITIES = [5, 10];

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

async function fileFigures(report: Report, seriesEvery: number): Promise<void> {
  const file = saveCalendar(buildEvents(10_000, seriesEvery));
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
          megabytes = readMemory(calendar.pid, 'peak');
          return first;
        } finally {
          await calendar.close();
        }
      },
    },
    { rounds: 3 },
  );
  const label = `A month of 10,000 events, one in ${seriesEvery} repeating (${starts.length} occurrences)`;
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
  report({ label: 'The same, peak memory', unit: 'MB', ours: megabytes });
}

async function radicaleFigures(report: Report, seriesEvery: number): Promise<void> {
  const events = buildEvents(5000, seriesEvery);
  const { starts } = await nodeIcal(saveCalendar(events));
  const radicale = await startRadicale(
    Object.fromEntries(events.map((event, index) => [`${index}.ics`, buildCalendar([event])])),
  );
  const request = (method: string, depth: string, body: string, expected: RegExp) => (): Promise<number> =>
    timed(async () => {
      const answer = await radicale.send(radicale.calendar, method, body, { depth, 'content-type': 'application/xml' });
      assert.match(await answer.text(), expected);
    });
  const query = request('REPORT', '1', TIME_RANGE, /DTSTART;TZID=Europe\/Berlin:202703/);
  const ctag = request('PROPFIND', '0', CTAG, /getctag>"/);
  let calendar: Connected | undefined;
  try {
    // Radicale indexes its files on the first request, which neither side should pay for.
    await ctag();
    const client = await connect({ ...serverOn('--caldav', radicale.url, ...WHOLE), env: radicale.env });
    calendar = client;
    const first = await timed(async () => {
      while ((await client.text('list_calendars')).includes('has not finished'));
    });
    report({
      label: `First sync of 5,000 events, one in ${seriesEvery} repeating, as Radicale builds its history`,
      unit: 'ms',
      ours: first,
    });
    const { ours, peer, floor } = await alternate(
      { ours: () => month(client, starts), peer: query, floor: ctag },
      { rounds: 3 },
    );
    report({
      label: 'A month of them on Radicale, once synced',
      unit: 'ms',
      ours,
      peer: { name: "Radicale's time-range query", value: peer },
      target: { ratio: 10 },
    });
    report({ label: 'Of that, Radicale saying that nothing has changed', unit: 'ms', ours: floor });
  } finally {
    await calendar?.close();
    await radicale.stop();
  }
}

async function tokenFigures(report: Report): Promise<void> {
  const calendar = await connect(serverOn(saveCalendar(buildEvents(1000))));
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
  for (const density of DENSITIES) await fileFigures(report, density);
  if (findProgram('radicale')) for (const density of DENSITIES) await radicaleFigures(report, density);
  else console.error('The CalDAV figures are left out: radicale is not installed.');
}
