import { Failure, LimitExceeded } from '@plugboard/core';
import { type Batch, countResults, OPENING_RESULTS } from './batch.ts';
import { type ErrorReport, MAX_RESULT_MEGABYTES, MAX_ROW_MEGABYTES, type Outcome, type Result } from './results.ts';

/** The way to a PostgreSQL server, or to the embedded one. */
export interface Driver {
  send(batch: Batch, signal: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}

const LOCK_TIMEOUT = '55P03';

/** An error that PostgreSQL reported. */
export class PostgresError extends Failure {
  readonly kind = 'invalid';
  readonly report: ErrorReport;

  constructor(report: ErrorReport) {
    const next =
      report.code === LOCK_TIMEOUT ? '. Another session has the table locked; check_health shows which.' : '';
    super(`${report.message} (${report.code})${next}`);
    this.report = report;
  }
}

export class QueryTimeout extends LimitExceeded {
  constructor(timeoutMs: number) {
    super(
      `The query was stopped at its limit of ${timeoutMs / 1000} s (--query-timeout). Narrow it, or see why it is slow with explain_query.`,
    );
  }
}

/** Gives the results of the batch's own steps, or throws. */
export async function runBatch(driver: Driver, batch: Batch, signal: AbortSignal): Promise<Result[]> {
  const { results, error, isTooLarge } = await driver.send(batch, signal);
  if (error) throw new PostgresError(error);
  if (isTooLarge) {
    throw new LimitExceeded(
      `A row, or an error that quotes a value, is over ${MAX_ROW_MEGABYTES} MB. Leave out the long column, or select a part of it, such as substr(name::text, 1, 1000).`,
    );
  }
  return results.slice(OPENING_RESULTS, countResults(batch));
}

/** Reads a result whose one column is JSON. */
export function parseJsonRows<Row>(result: Result | undefined): Row[] {
  if (!result || result.hasMore) {
    throw new LimitExceeded(`That part of the catalog is over ${MAX_RESULT_MEGABYTES} MB. Ask about less at once.`);
  }
  return result.rows.map(([json]) => JSON.parse(json ?? 'null'));
}
