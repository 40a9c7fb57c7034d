import { loadModule } from 'libpg-query';
import type { Guard, Request } from '../guard/guard.ts';
import { readStatement, type Statement } from '../sql/statement.ts';
import type { Cell } from '../wire/batch.ts';
import { type Catalog, outOfTime, PostgresError } from '../wire/database.ts';
import type { Result } from '../wire/reader.ts';
import { explainFailure } from './failures.ts';
import { fitRows, type Page } from './format.ts';

/** The database, as one call sees it. */
export interface Access {
  guard: Guard;
  catalog: Catalog;
  timeoutMs: number;
  signal: AbortSignal;
  budget: number;
}

export interface QueryRequest {
  sql: string;
  params?: Cell[];
  limit: number;
  offset: number;
}

const BEFORE = 'select * from (\n';
const CANCELLED = '57014';
const BYTES_PER_CHARACTER = 3;

export async function statementOf(sql: string): Promise<Statement> {
  await loadModule();
  return readStatement(sql);
}

/** Runs a request whose first step puts `prefix` before the user's `text`, and makes its errors helpful. */
export async function runGuarded(
  request: Request,
  place: { text: string; prefix: string },
  access: Access,
): Promise<Result[]> {
  const startedAt = performance.now();
  try {
    return await access.guard.run(request, access.signal);
  } catch (error) {
    if (!(error instanceof PostgresError)) throw error;
    // One that comes sooner is the login's own timeout, or someone else's cancellation.
    if (error.report.code === CANCELLED && performance.now() - startedAt >= access.timeoutMs)
      throw outOfTime(access.timeoutMs);
    throw await explainFailure(error.report, request.statement, place, access.catalog);
  }
}

export async function fetchRows({ sql: text, params, limit, offset }: QueryRequest, access: Access): Promise<Result> {
  const statement = await statementOf(text);
  // A LIMIT in the statement, unlike one on the portal, lets the planner use a top-N sort or an index.
  const isWrapped = statement.kind === 'select';
  const sql = isWrapped ? `${BEFORE}${statement.sql}\n) capped limit ${limit + 1} offset ${offset}` : statement.sql;
  const keep = { skip: isWrapped ? 0 : offset, rows: limit, bytes: access.budget * BYTES_PER_CHARACTER };
  const place = { text, prefix: isWrapped ? BEFORE : '' };
  const [result] = await runGuarded({ statement, steps: [{ sql, params, keep }] }, place, access);
  return result as Result;
}

export async function query(request: QueryRequest, access: Access): Promise<{ page: Page; text: string }> {
  return fitRows(await fetchRows(request, access), { ...request, budget: access.budget });
}
