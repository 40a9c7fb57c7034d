import assert from 'node:assert/strict';
import { binOf, type Launch, run, scratchDir } from '@plugboard/testkit';
import { alternate, timed } from '../measure.ts';
import type { Report } from '../suite.ts';
import { smallRead } from './peer.ts';

const RECORD = {
  v: 1,
  time: '2027-01-01T00:00:00.000Z',
  server: 'plugboard-filesystem',
  pid: 1,
  event: 'call',
  id: 1,
  client: 'bench 1',
  caller: 'local',
  method: 'tools/call',
  name: 'read_text_file',
  arguments: { path: '/a/b.txt' },
  outcome: 'ok',
  ms: 1,
  size: 9,
};

/** The two command-line programs, from spawn to exit. */
export async function commandFigures(report: Report): Promise<void> {
  const { ours, call } = smallRead();
  const command = [process.execPath, ours.bin, ...(ours.args ?? [])];
  const cwd = scratchDir({
    'mcp.json': JSON.stringify({ mcpServers: { files: { command: command[0], args: command.slice(1) } } }),
  });
  const audit = (records: number): Launch => {
    const stateDir = scratchDir({ 'audit/audit-000001.jsonl': `${JSON.stringify(RECORD)}\n`.repeat(records) });
    return { bin: binOf('apps/cli'), args: ['audit'], env: { PLUGBOARD_STATE_DIR: stateDir } };
  };
  const cases: [string, Launch, RegExp][] = [
    ['`plugboard list`', { bin: binOf('apps/cli'), args: ['list', '--config', 'mcp.json'], cwd }, /read_text_file/],
    [
      '`plugboard call`, a 2 KB read',
      {
        bin: binOf('apps/cli'),
        args: ['call', 'files', call.name, JSON.stringify(call.arguments), '--config', 'mcp.json'],
        cwd,
      },
      /kilobytes/,
    ],
    ['`plugboard audit`, 4,000 records', audit(4000), /4000 calls/],
    ['`plugboard audit`, 400,000 records (a full log)', audit(400_000), /400000 calls/],
    [
      '`plugboard-conformance` on the filesystem server',
      { bin: binOf('conformance'), args: ['--strict', '--', ...command] },
      /conforms/,
    ],
  ];
  for (const [label, launch, expected] of cases) {
    const once = (): Promise<number> => timed(async () => assert.match((await run(launch)).stdout, expected));
    report({ label, unit: 'ms', ours: (await alternate({ once }, { rounds: 3 })).once });
  }
}
