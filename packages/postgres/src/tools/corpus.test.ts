import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { corpus, findProgram } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { linesOf, onLocalServers, rowsOf, withServer } from '../../test/servers.ts';

const [data, psql] = [corpus('postgres'), findProgram('psql')];
const PAGILA = [`${data}/pagila-schema.sql`, `${data}/pagila-data.sql`];
const [NULL, FIELD, RECORD] = ['\x01', '\x02', '\x03'];

const ask = async (server, sql) => rowsOf(await server.text('query_db', { sql, limit: 10_000 }));

async function expectPagilaRuns(server) {
  const views = await ask(
    server,
    `select oid::regclass from pg_class where relkind = 'v' and relnamespace = 'public'::regnamespace`,
  );
  expect(views).toHaveLength(7);
  for (const [view] of views) expect(await ask(server, `select * from ${view} limit 1`)).toHaveLength(1);
  const calls = `select (select count(*) from film_in_stock(1, 1)), (select count(*) from film_not_in_stock(2, 2)),
    inventory_in_stock(1), inventory_held_by_customer(9), last_day('2022-02-03'), (select count(*) from payment)`;
  expect(await ask(server, calls)).toEqual([['4', '1', 't', '366', '2022-02-28', '16049']]);
  expect(await server.error('query_db', { sql: 'select rewards_report(1, 1)' })).toMatch(/dynamic SQL/);
}

it.skipIf(!data)('loads Chinook and Pagila whole in the embedded database (needs CORPUS_DIR)', async () => {
  await withServer([`${data}/chinook.sql`], async (server) => {
    expect(await ask(server, 'select (select count(*) from track), count(*) from playlist_track')).toEqual([
      ['3503', '8715'],
    ]);
    expect(linesOf(await server.text('describe_schema'))).toHaveLength(11);
  });
  await withServer(PAGILA, expectPagilaRuns);
});

onLocalServers({}, (db) => {
  const runPsql = (database, ...args) =>
    execFileSync(psql, ['-XqAt', '-v', 'ON_ERROR_STOP=1', ...args, db.cluster.url(database)], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const restore = async (database, files) => {
    await db.cluster.sql(`create database ${database}`);
    runPsql(database, ...files.flatMap((file) => ['-f', file]));
  };

  it.skipIf(!(data && psql))("runs Pagila's views and harmless functions (needs CORPUS_DIR and psql)", async () => {
    await restore('pagila', PAGILA);
    await withServer([db.cluster.url('pagila')], expectPagilaRuns);
  });

  it.skipIf(!(data && psql))("gives psql's values for all 314 defog queries (needs CORPUS_DIR and psql)", async () => {
    const queries = readFileSync(`${data}/defog/queries.jsonl`, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(queries).toHaveLength(314);
    for (const database of new Set(queries.map((query) => query.database))) {
      await restore(database, [`${data}/defog/${database}.sql`]);
      const own = queries.filter((query) => query.database === database).map(({ sql }) => sql);
      const printed = runPsql(
        database,
        '-P',
        `null=${NULL}`,
        '-F',
        FIELD,
        '-R',
        RECORD,
        ...own.flatMap((sql) => ['-c', sql, '-c', '\\echo ###']),
      );
      const expected = printed.split('###\n');
      await withServer([db.cluster.url(database)], async (server) => {
        for (const [index, sql] of own.entries()) {
          const rows = (await ask(server, sql)).map((row) => row.map((cell) => cell ?? NULL).join(FIELD));
          expect(rows.length > 0 ? `${rows.join(RECORD)}\n` : '', sql).toBe(expected[index]);
        }
      });
    }
  });
});
