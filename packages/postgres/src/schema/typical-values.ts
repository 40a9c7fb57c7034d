import { Failure, shorten } from '@plugboard/core';
import type { Relation } from '../catalog/relations.ts';
import { formatCell } from '../query/cells.ts';
import type { Database } from '../query/database.ts';
import { formatEstimate } from '../query/estimates.ts';
import type { Outline } from './outlines.ts';

const SAMPLE_ROWS = 100;
const SAMPLE_BYTES = 600_000;
const MOST_VALUES = 5;
const LONGEST_VALUE = 40;

interface Statistics {
  name: string;
  nulls: number;
  /** A count, or if negative a share of the rows. */
  distinct: number;
  common: string[] | null;
  bounds: [string, string] | null;
}

/** What is typical of each column, by its quoted name, and where that was learned. */
export interface TypicalValues {
  byColumn: Map<string, string>;
  note?: string;
}

function formatValue(value: string | null): string {
  return formatCell(value && shorten(value, LONGEST_VALUE));
}

function summarize({ nulls, distinct, common, bounds }: Statistics, rows: number): string {
  const distinctCount = distinct < 0 ? -distinct * rows : distinct;
  const parts = [
    nulls > 0 && `${nulls < 0.01 ? '<1' : Math.floor(nulls * 100)}% null`,
    distinct === -1 ? 'all distinct' : distinct !== 0 && `~${formatEstimate(distinctCount)} distinct`,
    common && `often ${common.map(formatValue).join(' | ')}`,
    bounds && `${common ? 'others from' : 'from'} ${formatValue(bounds[0])} to ${formatValue(bounds[1])}`,
  ];
  return parts.filter(Boolean).join(', ');
}

async function sampleRows(database: Database, { qualified }: Relation, { columns }: Outline): Promise<TypicalValues> {
  const sql = `select ${columns.map(({ name }) => name).join(', ')} from ${qualified}`;
  try {
    const { rows } = await database.fetchRows({ sql, limit: SAMPLE_ROWS, offset: 0, maxBytes: SAMPLE_BYTES });
    if (rows.length === 0) return { byColumn: new Map(), note: 'It shows no rows.' };
    const examples = columns.map(({ name }, index): [string, string] => {
      const values = new Set(rows.map((row) => formatValue(row[index] ?? null)));
      return [name, `such as ${[...values].slice(0, MOST_VALUES).join(' | ')}`];
    });
    return { byColumn: new Map(examples), note: 'Values are from its first rows.' };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { byColumn: new Map(), note: `No values are shown. ${error.message.split('\n')[0]}` };
  }
}

/** From the planner's statistics, which obey column privileges and row security; without them, from a few rows. */
export async function loadTypicalValues(
  database: Database,
  relation: Relation,
  outline: Outline,
): Promise<TypicalValues> {
  // A view may be slow to run, and the statistics of the catalogs hold password hashes.
  const isOffLimits = relation.kind === 'v' || relation.kind === 'f' || relation.schema === 'pg_catalog';
  if (isOffLimits) return { byColumn: new Map() };
  const statistics = await database.catalog<Statistics>(
    `select distinct on (attname) quote_ident(attname) as name, null_frac as nulls, n_distinct as distinct,
      (most_common_vals::text::text[])[:${MOST_VALUES}] as common,
      (select array[h[1], h[cardinality(h)]] from cast(histogram_bounds::text as text[]) h where h is not null) as bounds
    from pg_stats where schemaname = $1 and tablename = $2 order by attname, inherited desc`,
    relation.schema,
    relation.name,
  );
  if (statistics.length === 0) return sampleRows(database, relation, outline);
  const byColumn = new Map(statistics.map((one) => [one.name, summarize(one, outline.rows ?? 0)]));
  return { byColumn, note: 'Values are estimates from the last ANALYZE.' };
}
