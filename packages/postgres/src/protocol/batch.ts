import { serialize } from 'pg-protocol';

/** A value in PostgreSQL's own text. */
export type Value = string | null;

export interface Step {
  sql: string;
  params?: Value[];
  /** Names one of our own fixed statements, so that it is planned once. */
  name?: string;
  /** Splits a statement in two, so that other named steps can run between its analysis and its execution. */
  only?: 'parse' | 'execute';
}

/** Statements that travel together, in one read-only transaction that is always rolled back. */
export interface Batch {
  steps: Step[];
  /** Undoes what a rollback does not. It runs on the same server connection, whether or not a step failed. */
  cleanup?: string;
  /** Once this much of a result is held, its later rows are dropped. */
  maxBytes?: number;
}

export interface EncodedBatch {
  work: Uint8Array;
  /** It follows the Sync that ends `work`, so it runs even after an error. */
  rollback: Uint8Array;
  /** The statements that the session holds once the batch has succeeded. */
  prepared: Set<string>;
}

const BEGIN: Step = { sql: 'begin isolation level read committed read only', name: 'plugboard_begin' };

/** Must come before any statement that should be planned for its own parameters. */
export const USUAL_PLANNING: Step = { sql: 'set local plan_cache_mode to default', name: 'plugboard_usual_planning' };

// All are local to the transaction, since a pooler refuses startup parameters and shares sessions.
const SETTINGS = {
  // The server must split the text into tokens exactly as our parser did.
  standard_conforming_strings: 'on',
  client_encoding: 'UTF8',
  datestyle: 'ISO',
  extra_float_digits: '3',
  // Otherwise two pages of one large table may start their scans in different places.
  synchronize_seqscans: 'off',
  // PostgreSQL would plan a named statement afresh for each of its first five runs.
  plan_cache_mode: 'force_generic_plan',
};

// A shorter timeout that the login already has is kept.
const SETUP = `select ${Object.entries(SETTINGS)
  .map(([name, value]) => `pg_catalog.set_config('${name}', '${value}', true)`)
  .join(', ')},
  case when own operator(pg_catalog.=) interval '0' or own operator(pg_catalog.>) $1::pg_catalog.text::interval
    then pg_catalog.set_config('statement_timeout', $1, true) end
  from cast(pg_catalog.current_setting('statement_timeout') as interval) own`;

/** BEGIN and SETUP give a result each, before those of a batch's own steps. */
export const OPENING_RESULTS = 2;

/** How many results a batch gives before its rollback, if no step fails. */
export function countResults({ steps }: Batch): number {
  return OPENING_RESULTS + steps.filter(({ only }) => only !== 'parse').length;
}

/** `alreadyPrepared` names what the session holds. Without it the session is shared, and nothing is left in it. */
export function encodeBatch({ steps, cleanup }: Batch, timeoutMs: number, alreadyPrepared?: Set<string>): EncodedBatch {
  const setup: Step = { sql: SETUP, params: [`${timeoutMs}ms`], name: 'plugboard_setup' };
  const prepared = new Set(alreadyPrepared);
  const work: Buffer[] = [];
  for (const { sql, params, name, only } of [BEGIN, setup, ...steps]) {
    if (name && !prepared.has(name)) {
      work.push(serialize.close({ type: 'S', name }), serialize.parse({ name, text: sql }));
      prepared.add(name);
    }
    if (!name && only !== 'execute') work.push(serialize.parse({ text: sql }));
    if (only === 'parse') continue;
    work.push(serialize.bind({ statement: name, values: params }));
    if (!name) work.push(serialize.describe({ type: 'P' }));
    work.push(serialize.execute());
  }
  const closings = alreadyPrepared ? [] : [...prepared].map((name) => serialize.close({ type: 'S', name }));
  const rollback = serialize.query(cleanup ? `rollback and chain; ${cleanup}; rollback` : 'rollback');
  return {
    work: Buffer.concat([...work, serialize.sync()]),
    rollback: Buffer.concat([...closings, rollback]),
    prepared,
  };
}
