import { InvalidInput, Unavailable } from '@plugboard/core';
import type { Catalog } from '../catalog/catalog.ts';
import type { Step, Value } from '../protocol/batch.ts';
import { parseJsonRows } from '../protocol/driver.ts';
import type { Result } from '../protocol/results.ts';
import { type Database, parseStatement } from '../query/database.ts';
import { readIndexes, type Statement } from '../sql/statement.ts';
import { listFindings } from './findings.ts';
import { type Explained, formatPlan, formatTotals } from './nodes.ts';

interface PlanRequest {
  sql: string;
  params?: Value[];
  analyze?: boolean;
  indexes?: string[];
}

export interface PlanDescription {
  totals: string;
  /** The findings, and then the nodes. */
  lines: string[];
}

const ESTIMATE = 'explain (format json)\n';
const MEASURE = 'explain (format json, analyze, buffers)\n';

function readPlan(result: Result | undefined): Explained {
  return parseJsonRows<Explained[]>(result).flat()[0] as Explained;
}

function describePlan(totals: string, { Plan }: Explained): PlanDescription {
  return { totals, lines: [...listFindings(Plan), ...formatPlan(Plan)] };
}

async function findHypopgSchema(catalog: Catalog): Promise<string> {
  const [found] = await catalog<{ schema: string }>(
    `select extnamespace::regnamespace::text as schema from pg_extension where extname = 'hypopg'`,
  );
  if (found) return found.schema;
  throw new Unavailable(
    'Trying indexes needs the hypopg extension, which this database lacks. An administrator can run CREATE EXTENSION hypopg. Without indexes, the plan is still shown.',
  );
}

async function tryIndexes(
  database: Database,
  statement: Statement,
  { sql: text, params, indexes = [] }: PlanRequest,
): Promise<PlanDescription> {
  const otherReferences = readIndexes(indexes);
  const schema = await findHypopgSchema(database.catalog);
  const explain: Step = { sql: ESTIMATE + text, params };
  const creations = indexes.map((definition) => ({
    sql: `select indexname, pg_catalog.pg_size_pretty(${schema}.hypopg_relation_size(indexrelid)) from ${schema}.hypopg_create_index($1::pg_catalog.text)`,
    params: [definition],
  }));
  // Hypothetical indexes outlive a rollback.
  const cleanup = `select ${schema}.hypopg_reset()`;
  const results = await database.run(
    { statement, otherReferences, steps: [explain, ...creations, explain], cleanup },
    { text, prefix: ESTIMATE },
  );

  const before = readPlan(results[0]);
  const after = readPlan(results.at(-1));
  const sentences = [`Estimated cost ${before.Plan['Total Cost']} now, ${after.Plan['Total Cost']} with the indexes.`];
  let json = JSON.stringify(after);
  for (const [index, { rows }] of results.slice(1, -1).entries()) {
    const [name, size] = rows[0] ?? [];
    const isUsed = Boolean(name) && json.includes(JSON.stringify(name));
    sentences.push(`Index ${index + 1} (about ${size}) is ${isUsed ? 'used' : 'not used'}.`);
    if (isUsed) json = json.replaceAll(JSON.stringify(name), `"hypothetical index ${index + 1}"`);
  }
  return describePlan(sentences.join(' '), JSON.parse(json));
}

export async function explainPlan(database: Database, request: PlanRequest): Promise<PlanDescription> {
  const { sql, params, analyze, indexes = [] } = request;
  const statement = await parseStatement(sql);
  const text = statement.query;
  if (!text) throw new InvalidInput('Only a SELECT has a plan.');
  if (indexes.length > 0) {
    if (analyze) throw new InvalidInput('A hypothetical index cannot be run. Give either indexes or analyze.');
    return tryIndexes(database, statement, { sql: text, params, indexes });
  }
  const prefix = analyze ? MEASURE : ESTIMATE;
  const [result] = await database.run({ statement, steps: [{ sql: prefix + text, params }] }, { text, prefix });
  const plan = readPlan(result);
  return describePlan(formatTotals(plan), plan);
}
