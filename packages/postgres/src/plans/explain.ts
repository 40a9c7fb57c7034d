import { InvalidInput, Unavailable } from '@plugboard/core';
import { listing } from '../rows/listing.ts';
import { type Access, runGuarded, statementOf } from '../rows/query.ts';
import { readIndexes, type Statement } from '../sql/statement.ts';
import type { Cell, Step } from '../wire/batch.ts';
import { recordsOf } from '../wire/database.ts';
import type { Result } from '../wire/reader.ts';
import { type Explained, findings, planLines, totals } from './render.ts';

export interface PlanRequest {
  sql: string;
  params?: Cell[];
  analyze?: boolean;
  indexes?: string[];
  offset?: number;
}

const planOf = (result: Result | undefined): Explained => recordsOf<[Explained]>(result as Result)[0]?.[0] as Explained;

async function hypopgSchema({ catalog }: Access): Promise<string> {
  const [found] = await catalog<{ schema: string }>(
    `select extnamespace::regnamespace::text as schema from pg_extension where extname = 'hypopg'`,
  );
  if (found) return found.schema;
  throw new Unavailable(
    'Trying indexes needs the hypopg extension, which this database lacks. An administrator can run CREATE EXTENSION hypopg. Without indexes, the plan is still shown.',
  );
}

function prefixFor(analyze: boolean): string {
  return `explain (format json${analyze ? ', analyze, buffers' : ''})\n`;
}

async function asItIs(
  statement: Statement,
  text: string,
  { params, analyze = false }: PlanRequest,
  access: Access,
): Promise<[string, Explained]> {
  const prefix = prefixFor(analyze);
  const [result] = await runGuarded({ statement, steps: [{ sql: prefix + text, params }] }, { text, prefix }, access);
  const plan = planOf(result);
  return [totals(plan), plan];
}

async function withIndexes(
  statement: Statement,
  text: string,
  { params, indexes = [] }: PlanRequest,
  access: Access,
): Promise<[string, Explained]> {
  const alsoRefers = readIndexes(indexes);
  const schema = await hypopgSchema(access);
  const prefix = prefixFor(false);
  const plan: Step = { sql: prefix + text, params };
  const creations = indexes.map((definition) => ({
    sql: `select indexname, pg_catalog.pg_size_pretty(${schema}.hypopg_relation_size(indexrelid)) from ${schema}.hypopg_create_index($1::pg_catalog.text)`,
    params: [definition],
  }));
  // Hypothetical indexes outlive a rollback.
  const cleanup = `select ${schema}.hypopg_reset()`;
  const results = await runGuarded(
    { statement, alsoRefers, steps: [plan, ...creations, plan], cleanup },
    { text, prefix },
    access,
  );
  const [before, after] = [planOf(results[0]), planOf(results.at(-1))];
  let json = JSON.stringify(after);
  const verdicts = results.slice(1, -1).map(({ rows }, index) => {
    const [name, size] = rows[0] ?? [];
    const quoted = JSON.stringify(name ?? '');
    const verdict = `Index ${index + 1} (about ${size}) is ${name && json.includes(quoted) ? 'used' : 'not used'}.`;
    if (name) json = json.replaceAll(quoted, `"hypothetical index ${index + 1}"`);
    return verdict;
  });
  const costs = `Estimated cost ${before.Plan['Total Cost']} now, ${after.Plan['Total Cost']} with the indexes.`;
  return [[costs, ...verdicts].join(' '), JSON.parse(json)];
}

export async function explain(request: PlanRequest, access: Access): Promise<string> {
  const statement = await statementOf(request.sql);
  if (!statement.query) throw new InvalidInput('Only a SELECT has a plan.');
  const triesIndexes = Boolean(request.indexes?.length);
  if (triesIndexes && request.analyze) {
    throw new InvalidInput('A hypothetical index cannot be run. Give either indexes or analyze.');
  }
  const [heading, { Plan }] = await (triesIndexes ? withIndexes : asItIs)(statement, statement.query, request, access);
  const lines = [...findings(Plan), ...planLines(Plan)];
  const next = (shown: number): string => `${lines.length - shown} more lines: repeat with offset=${shown}.`;
  return listing(heading, lines, { offset: request.offset, budget: access.budget, next });
}
