import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from '@plugboard/testkit';
import { alternate, readMemory, timed } from '../measure.ts';
import type { Report, Suite } from '../suite.ts';
import { openLineClient } from './line-client.ts';
import { smallRead } from './peer.ts';

const PEER = 'official filesystem';
const STARTS = { rounds: 11, warmUp: 2 };

/** From spawn to the answer of one request. */
async function timeFromSpawn(
  server: Launch,
  method: string,
  params: object | undefined,
  expected: RegExp,
): Promise<number> {
  const client = await openLineClient(server);
  const answer = await client.request(method, params);
  const ms = performance.now() - client.spawnedAt;
  await client.close();
  const { tools, content, isError } = JSON.parse(answer).result;
  assert.ok(!isError, answer);
  assert.match(tools ? tools[0].name : content[0].text, expected);
  return ms;
}

async function idleMemory(server: Launch): Promise<number> {
  const client = await openLineClient(server);
  await client.request('tools/list');
  await sleep(500);
  const megabytes = readMemory(client.pid, 'now');
  await client.close();
  return megabytes;
}

export async function startFigures(name: string, suite: Suite, report: Report): Promise<void> {
  const { official, call } = smallRead();
  const { server, calls, stop } = await suite.workload('small');
  const [first] = calls;
  assert.ok(first);
  const figure = (
    label: string,
    unit: 'ms' | 'MB',
    { ours, peer }: Record<'ours' | 'peer', number>,
    ratio?: number,
  ): void =>
    report({
      label: `${name}: ${label}`,
      unit,
      ours,
      peer: { name: PEER, value: peer },
      target: ratio ? { ratio } : undefined,
    });
  try {
    const listing = (launch: Launch) => () => timeFromSpawn(launch, 'tools/list', undefined, /\w/);
    figure(
      'spawn to `tools/list`',
      'ms',
      await alternate({ ours: listing(server), peer: listing(official) }, STARTS),
      2,
    );
    const ourCall = { name: first.tool, arguments: await first.input(0) };
    const answering = {
      ours: () => timeFromSpawn(server, 'tools/call', ourCall, first.expect),
      peer: () => timeFromSpawn(official, 'tools/call', call, /kilobytes/),
    };
    figure(`spawn to the first \`${first.tool}\``, 'ms', await alternate(answering, STARTS));
    figure(
      'memory when idle',
      'MB',
      await alternate({ ours: () => idleMemory(server), peer: () => idleMemory(official) }, { rounds: 3, warmUp: 0 }),
      1,
    );
  } finally {
    await stop?.();
  }
}

export async function smallReadFigure(report: Report): Promise<void> {
  const { ours, official, call, content } = smallRead();
  const clients = await Promise.all([ours, official].map(openLineClient));
  const [timeOurs, timePeer] = clients.map((client) => async () => {
    let answer = '';
    const ms = await timed(async () => (answer = await client.request('tools/call', call)));
    assert.equal(JSON.parse(answer).result.content[0].text, content);
    return ms;
  });
  assert.ok(timeOurs && timePeer);
  const times = await alternate({ ours: timeOurs, peer: timePeer }, { rounds: 3000, warmUp: 300 });
  await Promise.all(clients.map((client) => client.close()));
  report({
    label: 'A 2 KB read over stdio',
    unit: 'ms',
    ours: times.ours,
    peer: { name: PEER, value: times.peer },
    target: { ratio: 1 },
  });
}
