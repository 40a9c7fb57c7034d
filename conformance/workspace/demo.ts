// `pnpm demo`: the three moves on the wire, then every server against the session and every client.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { binOf, launch, stop, WORKSPACE } from '@plugboard/testkit';
import colours from 'picocolors';
import { htmlReport, terminalReport } from '../src/index.ts';
import { at, excerpt, listAt } from '../src/json.ts';
import { progressLine } from '../src/report/progress.ts';
import { type Cell, grid } from '../src/report/terminal.ts';
import { checkWorkspaceServer, type ServerResult } from './matrix.ts';
import { CLIENTS } from './pairs.ts';
import { findServers, TRANSPORTS } from './servers.ts';

const MOVES = [
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'demo', version: '1' } },
  },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/list' },
  {
    id: 3,
    method: 'tools/call',
    params: { name: 'query_db', arguments: { sql: 'select id, name, city from customers order by id' } },
  },
];

const heading = (text: string): void => console.log(`\n${colours.bold(text)}\n`);

async function showWire(): Promise<void> {
  const server = launch({
    bin: binOf('packages/postgres'),
    args: [join(WORKSPACE, 'packages/postgres/sample/shop.sql')],
  });
  const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  for (const move of MOVES) {
    const line = JSON.stringify({ jsonrpc: '2.0', ...move });
    console.log(`${colours.cyan('→')} ${line}`);
    server.stdin.write(`${line}\n`);
    if (!move.id) continue;
    const { value: reply } = await replies.next();
    console.log(`${colours.green('←')} ${excerpt(reply, 230)}\n`);
    const result = at(JSON.parse(reply), 'result');
    if (!result || at(result, 'isError')) process.exitCode = 1;
    for (const block of listAt(result, 'content')) console.log(at(block, 'text'));
  }
  await stop(server);
}

function clientMatrix(results: ServerResult[]): string {
  const verdict = (isPass: boolean): Cell =>
    isPass ? { text: 'pass', status: 'pass' } : { text: 'FAIL', status: 'fail' };
  const clients = ['JSON-RPC', ...CLIENTS.map(({ name }) => name)];
  const rows = results.map(({ report, pairs }) => {
    const raw = TRANSPORTS.map((transport) =>
      report.runs
        .filter((run) => run.transport === transport)
        .every((run) => run.results.every(({ status }) => status !== 'fail')),
    );
    return [{ text: report.server }, ...[...raw, ...pairs.map(({ problem }) => !problem)].map(verdict)];
  });
  const headings = [clients.flatMap((name) => [name, '']), clients.flatMap(() => TRANSPORTS)];
  return grid([...headings.map((labels) => ['', ...labels].map((text) => ({ text }))), ...rows]);
}

const { values, positionals: only } = parseArgs({ options: { html: { type: 'string' } }, allowPositionals: true });
const servers = findServers().filter(({ name }) => only.length === 0 || only.includes(name));
if (servers.length === 0) throw new Error(`No server is named ${only.join(' or ')}.`);
if (only.length === 0) {
  heading('Three moves with plugboard-postgres, over stdio');
  await showWire();
}

heading('One session against every server');
const startedAt = performance.now();
const onProgress = progressLine();
const results = await Promise.all(servers.map((server) => checkWorkspaceServer(server, onProgress)));
onProgress('');
const reports = results.map(({ report }) => report);
console.log(terminalReport(reports));
if (values.html) writeFileSync(values.html, htmlReport(reports));

heading('Every server with every client');
console.log(clientMatrix(results));
const problems = results.flatMap(({ report, pairs }) =>
  pairs
    .filter(({ problem }) => problem)
    .map((pair) => `${report.server}, ${pair.client}, ${pair.transport}: ${pair.problem}`),
);
const isPass = problems.length === 0 && reports.every(({ conforms }) => conforms);
console.log(
  [
    '',
    ...problems,
    `${isPass ? 'All passing' : 'Not all passing'}, in ${Math.round((performance.now() - startedAt) / 1000)} s.`,
  ].join('\n'),
);
if (!isPass) process.exitCode = 1;
