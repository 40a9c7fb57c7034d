import { join } from 'node:path';
import { binOf, connect, scratchDir } from '@plugboard/testkit';
import { afterAll, beforeAll, describe } from 'vitest';
import { BIN_DIRS, realServers, startLocal, versionOf } from './cluster.ts';

export const BIN = binOf('packages/postgres');
export const SAMPLE = join(import.meta.dirname, '../sample/shop.sql');

const REAL = realServers();

export const serve = (args, options = {}) => connect({ bin: BIN, args, ...options });

export const dumpFile = (content) => join(scratchDir({ 'dump.sql': content }), 'dump.sql');

/** Gives `work` a server of its own, and closes it afterwards. */
export async function withServer(args, work, options) {
  const server = await serve(args, options);
  try {
    return await work(server);
  } finally {
    await server.close();
  }
}

/** The lines inside a reply's untrusted block. */
export const linesOf = (text) => /<untrusted-\d+>\n([^]*)\n<\/untrusted-\d+>/.exec(text)[1].split('\n');

/** The arguments that a reply's notice gives for the next call, or null on the last page. */
export const nextArguments = (text) => JSON.parse(/Next: \w+ with (\{.*\})\]$/.exec(text)?.[1] ?? 'null');

/** The values in a query_db reply, read as its description says to. */
export function rowsOf(text) {
  const valueOf = (cell) => (cell === 'NULL' ? null : cell.startsWith('"') ? JSON.parse(cell) : cell);
  return linesOf(text)
    .slice(1)
    .map((line) => line.split('\t').map(valueOf));
}

function suite(label, start, { setup = '', launch, isMissing }, define) {
  describe.skipIf(isMissing)(`${label}`, () => {
    const target = {
      rows: async (sql, more) => rowsOf(await target.server.text('query_db', { sql, ...more })),
      error: (sql, more) => target.server.error('query_db', { sql, ...more }),
    };
    beforeAll(async () => {
      target.cluster = await start?.();
      await target.cluster?.sql(setup);
      target.source = target.cluster?.url() ?? dumpFile(setup);
      target.server = await serve([target.source], launch);
      await target.rows('select 1');
    });
    afterAll(async () => {
      await target.server?.close();
      await target.cluster?.stop();
    });
    define(target);
  });
}

/** Runs some tests on each real PostgreSQL and on the embedded one, after `setup`. */
export function onEveryDatabase(options, define) {
  for (const { label, start } of [...REAL, { label: 'embedded' }]) suite(label, start, options, define);
}

export function onRealServers(options, define) {
  for (const { label, start } of REAL) suite(label, start, options, define);
  if (REAL.length === 0) suite('needs a PostgreSQL server (initdb)', undefined, { isMissing: true }, define);
}

/** For tests that reach the server's files or its process. `having` narrows them to some installations. */
export function onLocalServers({ having = () => true, needs = 'initdb', ...options }, define) {
  const binDirs = BIN_DIRS.filter(having);
  for (const binDir of binDirs) suite(versionOf(binDir), () => startLocal(binDir), options, define);
  if (binDirs.length === 0) suite(`needs ${needs}`, undefined, { isMissing: true }, define);
}
