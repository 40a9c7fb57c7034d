import { loadModule } from 'libpg-query';
import { type Catalog, openCatalog } from '../catalog/catalog.ts';
import type { Guard, GuardedBatch } from '../guard/guard.ts';
import type { Value } from '../protocol/batch.ts';
import { type Driver, PostgresError, QueryTimeout } from '../protocol/driver.ts';
import type { Result } from '../protocol/results.ts';
import { readStatement, type Statement } from '../sql/statement.ts';
import { explainFailure, type UserSql } from './failures.ts';

interface DatabaseOptions {
  driver: Driver;
  guard: Guard;
  timeoutMs: number;
  signal: AbortSignal;
}

interface RowRequest {
  sql: string;
  params?: Value[];
  limit: number;
  offset: number;
  /** No more rows are loaded once they hold this much. */
  maxBytes: number;
}

const SUBQUERY_OPENING = 'select * from (\n';
const CANCELLED = '57014';

export async function parseStatement(sql: string): Promise<Statement> {
  await loadModule();
  return readStatement(sql);
}

/** The database as one call uses it: the catalog for our own queries, and the guard for anyone else's. */
export class Database {
  readonly catalog: Catalog;
  readonly #options: DatabaseOptions;

  constructor(options: DatabaseOptions) {
    this.#options = options;
    this.catalog = openCatalog(options.driver, options.signal);
  }

  async fetchRows({ sql: text, params, limit, offset, maxBytes }: RowRequest): Promise<Result> {
    const statement = await parseStatement(text);
    if (statement.kind !== 'select') {
      const [result] = await this.run({ statement, steps: [{ sql: statement.sql, params }] }, { text, prefix: '' });
      return sliceRows(result as Result, offset, offset + limit);
    }
    // A LIMIT in the statement, unlike one on the portal, lets the planner use a top-N sort or an index.
    const sql = `${SUBQUERY_OPENING}${statement.sql}\n) capped limit ${limit + 1} offset ${offset}`;
    const userSql = { text, prefix: SUBQUERY_OPENING };
    const [result] = await this.run({ statement, steps: [{ sql, params }], maxBytes }, userSql);
    return sliceRows(result as Result, 0, limit);
  }

  /** Runs a batch through the guard, and makes its errors helpful. */
  async run(batch: GuardedBatch, userSql: UserSql): Promise<Result[]> {
    const { guard, timeoutMs, signal } = this.#options;
    const startedAt = performance.now();
    try {
      return await guard.run(batch, signal);
    } catch (error) {
      if (!(error instanceof PostgresError)) throw error;
      // One that comes sooner is the login's own timeout, or someone else's cancellation.
      const isOurTimeout = error.report.code === CANCELLED && performance.now() - startedAt >= timeoutMs;
      if (isOurTimeout) throw new QueryTimeout(timeoutMs);
      throw await explainFailure(error.report, batch.statement, userSql, this.catalog);
    }
  }
}

function sliceRows({ columns, rows, hasMore }: Result, start: number, end: number): Result {
  return { columns, rows: rows.slice(start, end), hasMore: hasMore || rows.length > end };
}
