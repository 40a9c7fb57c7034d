// One query gives the facts and a stamp for each, so the check that travels with every statement covers exactly what
// its verdict rested on.
import type { Step } from '../protocol/batch.ts';
import { type Driver, parseJsonRows, runBatch } from '../protocol/driver.ts';
import { toArrayLiteral } from '../sql/text.ts';
import { selectFacts, bindToCatalog } from './fact-rows.ts';
import { type StampedFacts, IMPLICIT, type FactKey, type Lookup, LOOKUPS } from './facts.ts';

/** What the check's error says. SQL has no way to raise one but a failed cast. */
export const STALE = 'plugboard: the catalog changed, so the statement will be judged again';

const ALL_LOOKUPS = Object.keys(LOOKUPS) as Lookup[];
const HASH = `hashtextextended(concat(f.lookup, f.stamp), 0::int8)`;
const statements = new Map<string, string>();

const WRITERS = {
  facts: (lookups: Lookup[]): string =>
    `select json_build_array(f.lookup, f.n, ${HASH}::text, f.fact) from ${selectFacts({ lookups, withFacts: true })}`,
  check: (
    lookups: Lookup[],
  ): string => `select (case when coalesce (sum(${HASH}), 0::numeric) = $${lookups.length + 1}::numeric
    then '0' else '${STALE}' end)::int4 from ${selectFacts({ lookups, withFacts: false })}`,
};

function groupByLookup(keys: Iterable<FactKey>): Partial<Record<Lookup, string[]>> {
  const values: Partial<Record<Lookup, string[]>> = {};
  for (const key of keys) {
    const colon = key.indexOf(':');
    if (key !== IMPLICIT) (values[key.slice(0, colon) as Lookup] ??= []).push(key.slice(colon + 1));
  }
  return values;
}

function buildStep(kind: keyof typeof WRITERS, values: Partial<Record<Lookup, string[]>>, ...more: string[]): Step {
  // Each branch takes time to start, even with nothing to look up, so there is a statement for each set of them.
  const lookups = ALL_LOOKUPS.filter((lookup) => values[lookup]);
  const name = `plugboard_${kind}_${lookups.map((lookup) => ALL_LOOKUPS.indexOf(lookup)).join('')}`;
  const sql = statements.get(name) ?? bindToCatalog(WRITERS[kind](lookups));
  statements.set(name, sql);
  return { sql, name, params: [...lookups.map((lookup) => toArrayLiteral(values[lookup] ?? [])), ...more] };
}

/** The current facts for some keys, and always for `IMPLICIT`. */
export async function loadFacts(
  driver: Driver,
  keys: FactKey[],
  signal: AbortSignal,
): Promise<Map<FactKey, StampedFacts>> {
  const values = groupByLookup(keys);
  const [result] = await runBatch(driver, { steps: [buildStep('facts', values)] }, signal);
  const known = new Map<FactKey, StampedFacts>(
    [...keys, IMPLICIT as FactKey].map((key) => [key, { stamp: 0n, facts: [] }]),
  );
  for (const [lookup, place, stamp, fact] of parseJsonRows<[Lookup | typeof IMPLICIT, number, string, unknown]>(
    result,
  )) {
    const entry = known.get(lookup === IMPLICIT ? lookup : `${lookup}:${values[lookup]?.[place - 1]}`) as StampedFacts;
    entry.stamp += BigInt(stamp);
    entry.facts.push(fact);
  }
  return known;
}

/** A step that fails, and so stops the steps after it, unless these facts still hold. */
export function buildFreshnessCheck(used: Map<FactKey, StampedFacts | undefined>): Step {
  let stamp = 0n;
  for (const entry of used.values()) stamp += entry?.stamp ?? 0n;
  return buildStep('check', groupByLookup(used.keys()), String(stamp));
}
