import { Failure, shorten } from '@plugboard/core';
import { cellText } from '../rows/format.ts';
import { roughly } from '../rows/listing.ts';
import { type Access, fetchRows } from '../rows/query.ts';
import type { Outline } from './outlines.ts';
import type { Relation } from './relations.ts';

const SAMPLE_ROWS = 100;
const SAMPLE_BUDGET = 200_000;
const MOST_VALUES = 5;
const LONGEST_VALUE = 40;

interface Statistics {
  name: string;
  nulls: number;
  distinct: number;
  common: string[] | null;
  bounds: [string, string] | null;
}

/** What is typical of each column, by its quoted name, and where that was learned. */
export interface TypicalValues {
  byColumn: Map<string, string>;
  source?: string;
}

const shown = (value: string | null): string => cellText(value && shorten(value, LONGEST_VALUE));

function summarize({ nulls, distinct, common, bounds }: Statistics, rows: number): string {
  const parts = [
    nulls > 0 && `${nulls < 0.01 ? '<1' : Math.floor(nulls * 100)}% null`,
    distinct === -1
      ? 'all distinct'
      : distinct !== 0 && `~${roughly(distinct < 0 ? -distinct * rows : distinct)} distinct`,
    common && `often ${common.map(shown).join(' | ')}`,
    bounds && `${common ? 'others from' : 'from'} ${shown(bounds[0])} to ${shown(bounds[1])}`,
  ];
  return parts.filter(Boolean).join(', ');
}

async function sampled({ qualified }: Relation, { columns }: Outline, access: Access): Promise<TypicalValues> {
  const sql = `select ${columns.map(({ name }) => name).join(', ')} from ${qualified}`;
  try {
    const { rows } = await fetchRows({ sql, limit: SAMPLE_ROWS, offset: 0 }, { ...access, budget: SAMPLE_BUDGET });
    if (rows.length === 0) return { byColumn: new Map(), source: 'It shows no rows.' };
    const examples = columns.map(({ name }, index): [string, string] => {
      const values = rows
        .map((row) => row[index] ?? null)
        .map((cell) => shown(typeof cell === 'object' && cell ? cell.start : cell));
      return [name, `such as ${[...new Set(values)].slice(0, MOST_VALUES).join(' | ')}`];
    });
    return { byColumn: new Map(examples), source: 'Values are from its first rows.' };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { byColumn: new Map(), source: `No values are shown. ${error.message.split('\n')[0]}` };
  }
}

/** From the planner's statistics, which obey column privileges and row security; without them, from a few rows. */
export async function typicalValues(relation: Relation, outline: Outline, access: Access): Promise<TypicalValues> {
  // A view may be slow to run, and the statistics of the catalogs hold password hashes.
  if (relation.kind === 'v' || relation.kind === 'f' || relation.schema === 'pg_catalog')
    return { byColumn: new Map() };
  const statistics = await access.catalog<Statistics>(
    `select distinct on (attname) quote_ident(attname) as name, null_frac as nulls, n_distinct as distinct,
      (most_common_vals::text::text[])[:${MOST_VALUES}] as common,
      (select array[h[1], h[cardinality(h)]] from cast(histogram_bounds::text as text[]) h where h is not null) as bounds
    from pg_stats where schemaname = $1 and tablename = $2 order by attname, inherited desc`,
    relation.schema,
    relation.name,
  );
  if (statistics.length === 0) return sampled(relation, outline, access);
  const byColumn = new Map(statistics.map((one) => [one.name, summarize(one, outline.rows ?? 0)]));
  return { byColumn, source: 'Values are estimates from the last ANALYZE.' };
}
