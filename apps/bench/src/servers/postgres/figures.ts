import assert from 'node:assert/strict';
import { join } from 'node:path';
import { connect, countTokens, type Launch, scratchDir, toolListTokens } from '@plugboard/testkit';
import { startLink } from '../../../../../packages/postgres/test/link.ts';
import { alternate, readMemory, timed } from '../../measure.ts';
import type { Figure, Report } from '../../suite.ts';
import { openLineClient } from '../../core/line-client.ts';
import { ours, startDatabase } from './database.ts';

const MODULES = join(import.meta.dirname, '../../../node_modules');
const SAMPLE = join(import.meta.dirname, '../../../../../packages/postgres/sample/shop.sql');
const MILLION = 1_000_000;
const PEERS = { official: '@modelcontextprotocol/server-postgres', dbhub: '@bytebase/dbhub' };
const TOOLS = { ours: 'query_db', official: 'query', dbhub: 'execute_sql' };

type Side = keyof typeof TOOLS;
type Ask = (sql: string) => Promise<string>;

const SIDES = Object.keys(TOOLS) as Side[];

function buildLaunch(side: Side, url: string): Launch {
  if (side === 'ours') return ours(url);
  if (side === 'official') return { bin: join(MODULES, PEERS.official, 'dist/index.js'), args: [url] };
  const config = `[[sources]]\nid = "db"\ndsn = "${url}?sslmode=disable"\n[[tools]]\nname = "execute_sql"\nsource = "db"\nreadonly = true\n`;
  const cwd = scratchDir({ 'dbhub.toml': config });
  return { bin: join(MODULES, PEERS.dbhub, 'dist/index.js'), args: ['--config', 'dbhub.toml'], cwd };
}

function eachSide<Value>(make: (side: Side) => Value): Record<Side, Value> {
  return Object.fromEntries(SIDES.map((side) => [side, make(side)])) as Record<Side, Value>;
}

async function withAll<Result>(url: string, work: (ask: Record<Side, Ask>) => Promise<Result>): Promise<Result> {
  const callers = eachSide((side) => openLineClient(buildLaunch(side, url)));
  try {
    return await work(
      eachSide((side) => async (sql) => {
        const { text, isError } = await (await callers[side]).call(TOOLS[side], { sql });
        assert.ok(!isError, `${side} failed: ${text}`);
        return text;
      }),
    );
  } finally {
    await Promise.all(SIDES.map(async (side) => (await callers[side]).close()));
  }
}

/** Each round's text differs, so that nothing can be gained by remembering a statement. */
function smallQuery(ask: Record<Side, Ask>, rounds: number, inARow = 1): Promise<Record<Side, number>> {
  const sides = eachSide(
    (side) => (round: number) =>
      timed(async () => {
        for (let id = round * inARow + 1; id <= (round + 1) * inARow; id++) {
          const answer = await ask[side](
            `select track_id + ${MILLION} as id, upper(name) from track t where t.track_id = ${id}`,
          );
          assert.ok(answer.includes(String(MILLION + id)), `${side} gave a wrong answer: ${answer}`);
        }
      }),
  );
  return alternate(sides, { rounds, warmUp: rounds / 2 });
}

function millionRows(ask: Record<Side, Ask>): Promise<Record<Side, number>> {
  const sides = eachSide(
    (side) => () =>
      timed(async () => assert.match((await ask[side]('select * from track')).slice(0, 2000), /River Song/)),
  );
  return alternate(sides, { rounds: 1, warmUp: 0 });
}

async function hundredRows(ask: Record<Side, Ask>): Promise<Record<Side, number>> {
  const tokens = eachSide(() => 0);
  for (const side of SIDES) {
    const answer = await ask[side]('select * from track order by track_id limit 100');
    assert.equal(answer.match(/\b0\.99\b/g)?.length, 100);
    tokens[side] = await countTokens(answer);
  }
  return tokens;
}

async function oursAlone(url: string, report: Report): Promise<void> {
  const server = await connect(ours(url));
  try {
    assert.match(await server.text('query_db', { sql: 'select * from track' }), /^200 rows:[^]*"offset":200/);
    report({
      label: 'Peak memory, `select *` from a million rows',
      unit: 'MB',
      ours: readMemory(server.pid, 'peak'),
      target: { atMost: 150 },
    });
    report({ label: 'Tool list', unit: 'tokens', ours: await toolListTokens(server.client), target: { atMost: 900 } });
  } finally {
    await server.close();
  }
}

async function firstAnswer(server: Launch, tool: string, sql: string, expected: RegExp): Promise<number> {
  const startedAt = performance.now();
  const caller = await openLineClient(server);
  const { text } = await caller.call(tool, { sql });
  const elapsed = performance.now() - startedAt;
  await caller.close();
  assert.match(text, expected);
  return elapsed;
}

export async function figures(report: Report): Promise<void> {
  const compare = (
    label: string,
    unit: Figure['unit'],
    values: Record<Side, number>,
    ratios: Partial<Record<Side, number>>,
  ): void => {
    for (const peer of ['official', 'dbhub'] as const) {
      const ratio = ratios[peer];
      report({
        label,
        unit,
        ours: values.ours,
        peer: { name: PEERS[peer], value: values[peer] },
        target: ratio ? { ratio } : undefined,
      });
    }
  };
  const cluster = await startDatabase(MILLION);
  const url = cluster.url();
  const link = await startLink(cluster.port, 20);
  try {
    const slowUrl = url.replace(`:${cluster.port}/`, `:${link.port}/`);
    await withAll(slowUrl, async (ask) => {
      compare('One small query, 20 ms link', 'ms', await smallQuery(ask, 20), { official: 2, dbhub: 2 });
      // The official server answers before its ROLLBACK returns, so only the next query pays for that round trip.
      compare('Five small queries in a row, 20 ms link', 'ms', await smallQuery(ask, 6, 5), { official: 2, dbhub: 2 });
    });
    await withAll(url, async (ask) => {
      compare('One small query, loopback', 'ms', await smallQuery(ask, 600), { official: 0.5 });
      compare('The same 100 rows', 'tokens', await hundredRows(ask), { official: 2, dbhub: 2 });
      compare('`select *` from a million rows', 'ms', await millionRows(ask), { official: 50, dbhub: 50 });
    });
    await oursAlone(url, report);
    const starts = eachSide(
      (side) => () => firstAnswer(buildLaunch(side, url), TOOLS[side], 'select 6 * 7 as n', /\b42\b/),
    );
    compare('Spawn to first answer', 'ms', await alternate(starts, { rounds: 5 }), {});
    const embedded = (): Promise<number> => firstAnswer(ours(SAMPLE), TOOLS.ours, 'table customers', /^23 rows:/);
    report({
      label: 'Spawn to first answer, from a dump',
      unit: 'ms',
      ours: (await alternate({ embedded }, { rounds: 3 })).embedded,
    });
  } finally {
    link.close();
    await cluster.stop();
  }
}
