import { serialize } from 'pg-protocol';

export type Cell = string | null;

/** How much of a result to hold in memory. */
export interface Keep {
  skip: number;
  rows: number;
  /** A longer cell is cut, and no row is begun once this much is held. */
  bytes: number;
}

export interface Step {
  sql: string;
  params?: Cell[];
  /** Names one of our own fixed statements, so that it is planned once. */
  name?: string;
  /** Splits a statement in two, so that other named steps can run between its analysis and its execution. */
  only?: 'parse' | 'execute';
  keep?: Keep;
}

/** Statements that travel together, in one read-only transaction that is always rolled back. */
export interface Batch {
  steps: Step[];
  /** Undoes what a rollback does not. It runs on the same server connection, whether or not a step failed. */
  cleanup?: string;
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

const ROLLBACK = serialize.query('rollback');
/** The row of settings is not worth decoding. */
const NO_ROW: Keep = { skip: 1, rows: 0, bytes: 0 };

/** How many results come before those of a batch's own steps. */
export const PREAMBLE_RESULTS = 2;

export interface Encoded {
  /** Each part is answered by one ReadyForQuery. */
  parts: [work: Buffer, rollback: Buffer];
  keeps: (Keep | undefined)[];
  /** The statements that are prepared once it has succeeded. */
  prepared: Set<string>;
}

/** `prepared` names what the session already holds. Without it the session is shared, and nothing is left in it. */
export function encode({ steps, cleanup }: Batch, timeoutMs: number, prepared?: Set<string>): Encoded {
  const all = [BEGIN, { sql: SETUP, params: [`${timeoutMs}ms`], name: 'plugboard_setup', keep: NO_ROW }, ...steps];
  let known = prepared ?? new Set<string>();
  const work: Buffer[] = [];
  for (const { sql, params, name, only } of all) {
    if (name && !known.has(name)) {
      work.push(serialize.close({ type: 'S', name }), serialize.parse({ name, text: sql }));
      known = new Set(known).add(name);
    }
    if (!name && only !== 'execute') work.push(serialize.parse({ text: sql }));
    if (only === 'parse') continue;
    work.push(serialize.bind({ statement: name, values: params }));
    if (!name) work.push(serialize.describe({ type: 'P' }));
    work.push(serialize.execute());
  }
  const closings = prepared ? [] : [...known].map((name) => serialize.close({ type: 'S', name }));
  const rollback = cleanup ? serialize.query(`rollback and chain; ${cleanup}; rollback`) : ROLLBACK;
  return {
    parts: [Buffer.concat([...work, serialize.sync()]), Buffer.concat([...closings, rollback])],
    keeps: all.filter(({ only }) => only !== 'parse').map(({ keep }) => keep),
    prepared: known,
  };
}
