// PGlite blocks its thread and ignores statement_timeout, so it lives in a worker that can be ended.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { brotliDecompressSync } from 'node:zlib';
import { type Extensions, PGlite } from '@electric-sql/pglite';
import { Reader } from '../wire/reader.ts';
import { readDump } from './dump-file.ts';
import { type Exchange, Loader } from './loader.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { ScriptError } from './script.ts';

const require = createRequire(import.meta.filename);
const reply = (message: FromWorker): void => parentPort?.postMessage(message);

function inFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const place = error instanceof ScriptError ? `${path}, line ${error.line}` : path;
    throw new Error(`Cannot load ${place}: ${(error as Error).message}`, { cause: error });
  }
}

/** Those that the dumps create and PGlite has. CREATE EXTENSION itself reports any other. */
function extensionsFor(texts: string[]): Extensions {
  const creations = texts.flatMap((text) => [
    ...text.matchAll(/create\s+extension\s+(?:if\s+not\s+exists\s+)?"?([\w-]+)/gi),
  ]);
  const names = creations.map(([, name = '']) => name.toLowerCase().replace('-', '_'));
  if (names.includes('earthdistance')) names.push('cube');
  const extensions: Extensions = {};
  for (const name of names) {
    try {
      extensions[name] = require(`@electric-sql/pglite/contrib/${name}`)[name];
    } catch {
      continue;
    }
  }
  return extensions;
}

async function start(paths: string[]): Promise<void> {
  const dumps = paths.map((path) => ({ path, text: inFile(path, () => readDump(path)) }));
  const database = await PGlite.create({
    loadDataDir: new Blob([brotliDecompressSync(readFileSync(join(import.meta.dirname, 'empty-cluster.tar.br')))]),
    // Its files are in memory already, so a large cache would only hold them twice.
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'],
    extensions: extensionsFor(dumps.map(({ text }) => text)),
  });
  const exchange: Exchange = (parts, keeps) => {
    const reader = new Reader(keeps);
    // It has finished by the time it returns. The bytes are a view of memory that PostgreSQL will reuse.
    const onRawData = (bytes: Uint8Array): void => reader.push(Buffer.from(bytes));
    for (const part of parts) void database.execProtocolRawStream(part, { syncToFs: false, onRawData });
    return reader;
  };
  const loader = new Loader(exchange);
  for (const { path, text } of dumps.splice(0)) inFile(path, () => loader.load(text));
  loader.finish();
  parentPort?.on('message', ({ parts, keeps }: ToWorker) => {
    const { outcome, statuses } = exchange(parts, keeps);
    const isSound = statuses.at(-1) === 'I' && (outcome.error || outcome.results.length > keeps.length);
    reply(isSound ? { outcome } : { problem: 'it ran out of memory or stack' });
  });
}

start(workerData).then(
  () => reply({}),
  (error: Error) => reply({ problem: error.message }),
);
