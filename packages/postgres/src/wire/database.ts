import { Failure, LimitExceeded } from '@plugboard/core';
import { type Batch, type Cell, PREAMBLE_RESULTS, USUAL_PLANNING } from './batch.ts';
import type { Outcome, Report, Result } from './reader.ts';

/** A PostgreSQL server, or the embedded one. */
export interface Database {
  send(batch: Batch, signal: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}

const LOCK_TIMEOUT = '55P03';

/** An error that PostgreSQL reported. */
export class PostgresError extends Failure {
  readonly kind = 'invalid';
  readonly report: Report;

  constructor(report: Report) {
    const next =
      report.code === LOCK_TIMEOUT ? '. Another session has the table locked; check_health shows which.' : '';
    super(`${report.message} (${report.code})${next}`);
    this.report = report;
  }
}

export function outOfTime(timeoutMs: number): LimitExceeded {
  return new LimitExceeded(
    `The query was stopped at its limit of ${timeoutMs / 1000} s (--query-timeout). Narrow it, or see why it is slow with explain_query.`,
  );
}

/** The result of a batch's last step. */
export async function lastResult(database: Database, batch: Batch, signal: AbortSignal): Promise<Result> {
  return (await allResults(database, batch, signal)).at(-1) as Result;
}

export async function allResults(database: Database, batch: Batch, signal: AbortSignal): Promise<Result[]> {
  const { results, error } = await database.send(batch, signal);
  if (error) throw new PostgresError(error);
  const executed = batch.steps.filter(({ only }) => only !== 'parse').length;
  return results.slice(PREAMBLE_RESULTS, PREAMBLE_RESULTS + executed);
}

/** Rows whose one column is JSON. */
export function recordsOf<Record>({ rows, hasMore }: Result): Record[] {
  if (hasMore || rows.some(([json]) => typeof json !== 'string')) {
    throw new LimitExceeded('That part of the catalog is over 64 MB. Ask about less at once.');
  }
  return rows.map(([json]) => JSON.parse(json as string));
}

export function arrayLiteral(values: readonly (string | number)[]): string {
  return `{${values.map((value) => `"${String(value).replace(/["\\]/g, '\\$&')}"`).join(',')}}`;
}

// Our own queries must not meet a user's function or operator of the same name. They find the login's
// search path in the setting plugboard.path.
const CATALOG_ONLY = `select pg_catalog.set_config('plugboard.path', pg_catalog.current_schemas(true)::pg_catalog.text, true),
  pg_catalog.set_config('search_path', 'pg_catalog, pg_temp', true), pg_catalog.set_config('jit', 'off', true),
  pg_catalog.set_config('lock_timeout', '2s', true)`;

/** Runs one of our own queries, which the guard does not see, and gives its rows as objects. */
export type Catalog = <Record>(sql: string, ...params: Cell[]) => Promise<Record[]>;

export function catalogOf(database: Database, signal: AbortSignal): Catalog {
  return async (sql, ...params) => {
    const steps = [
      USUAL_PLANNING,
      { sql: CATALOG_ONLY },
      { sql: `select row_to_json(found.*) from (${sql}) found`, params },
    ];
    return recordsOf(await lastResult(database, { steps }, signal));
  };
}
