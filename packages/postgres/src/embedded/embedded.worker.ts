// PGlite blocks its thread and ignores statement_timeout, so it lives in a worker that can be ended.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { brotliDecompressSync } from 'node:zlib';
import { type Extensions, PGlite } from '@electric-sql/pglite';
import type { DatabaseError, ReadyForQueryMessage } from 'pg-protocol/dist/messages.js';
import { Parser } from 'pg-protocol/dist/parser.js';
import { ResultCollector, toErrorReport } from '../protocol/results.ts';
import { readDump } from './dump-file.ts';
import { Loader, type StatementOutcome } from './loader.ts';
import type { Dumps, WorkerReply, WorkerRequest } from './messages.ts';
import { ScriptError } from './script.ts';

const require = createRequire(import.meta.filename);
const reply = (message: WorkerReply): void => parentPort?.postMessage(message);

/** Adds the file and the line to any error. */
function blameFile<Loaded>(path: string, work: () => Loaded): Loaded {
  try {
    return work();
  } catch (error) {
    const place = error instanceof ScriptError ? `${path}, line ${error.line}` : path;
    throw new Error(`Cannot load ${place}: ${(error as Error).message}`, { cause: error });
  }
}

/** Those that the dumps create and PGlite has. CREATE EXTENSION itself reports any other. */
function loadExtensions(texts: string[]): Extensions {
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

/** PGlite has finished by the time this returns. Each chunk is a view of memory that PostgreSQL will reuse. */
function send(database: PGlite, messages: Uint8Array, onRawData: (chunk: Uint8Array) => void): void {
  void database.execProtocolRawStream(messages, { syncToFs: false, onRawData });
}

function runStatement(database: PGlite, messages: Uint8Array): StatementOutcome {
  const outcome: StatementOutcome = {};
  const parser = new Parser();
  send(database, messages, (chunk) =>
    parser.parse(Buffer.from(chunk), (message) => {
      if (message.name === 'error') outcome.error ??= toErrorReport(message as DatabaseError);
      if (message.name === 'readyForQuery') outcome.isIdle = (message as ReadyForQueryMessage).status === 'I';
    }),
  );
  return outcome;
}

function runRequest(database: PGlite, { work, rollback, resultCount, maxBytes }: WorkerRequest): WorkerReply {
  const collector = new ResultCollector(maxBytes);
  const parser = new Parser();
  send(database, work, (chunk) => {
    collector.countBytes(chunk.length);
    if (!collector.isFull) parser.parse(Buffer.from(chunk), (message) => collector.add(message));
  });
  const { isIdle } = runStatement(database, rollback);
  const { outcome, isFull } = collector;
  const isComplete = isFull || outcome.error || outcome.results.length === resultCount;
  return isIdle && isComplete ? { outcome } : { problem: 'it ran out of memory or stack' };
}

async function start({ paths, encoding }: Dumps): Promise<void> {
  const dumps = paths.map((path) => ({ path, text: blameFile(path, () => readDump(path, encoding)) }));
  const database = await PGlite.create({
    loadDataDir: new Blob([brotliDecompressSync(readFileSync(join(import.meta.dirname, 'empty-cluster.tar.br')))]),
    // Its files are in memory already, so a large cache would only hold them twice.
    startParams: [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'],
    extensions: loadExtensions(dumps.map(({ text }) => text)),
  });
  const loader = new Loader((messages) => runStatement(database, messages));
  // The list is emptied, so that the texts can be freed.
  for (const { path, text } of dumps.splice(0)) blameFile(path, () => loader.load(text));
  loader.finish();
  parentPort?.on('message', (request: WorkerRequest) => reply(runRequest(database, request)));
}

start(workerData).then(
  () => reply({}),
  (error: Error) => reply({ problem: error.message }),
);
