// One query gives the facts and a stamp for each, so the check that travels with every statement covers exactly what
// its verdict rested on.
import type { Step } from '../wire/batch.ts';
import { arrayLiteral, type Database, lastResult, recordsOf } from '../wire/database.ts';
import { factRows, pinned } from './fact-rows.ts';
import { type Entry, IMPLICIT, type Key, type Lookup, LOOKUPS } from './facts.ts';

/** What the check's error says. SQL has no way to raise one but a failed cast. */
export const STALE = 'plugboard: the catalog changed, so the statement will be judged again';

const ALL = Object.keys(LOOKUPS) as Lookup[];
const HASH = `hashtextextended(concat(f.lookup, f.stamp), 0::int8)`;
const statements = new Map<string, string>();

const WRITERS = {
  facts: (lookups: Lookup[]): string =>
    `select json_build_array(f.lookup, f.n, ${HASH}::text, f.fact) from ${factRows({ lookups, withFacts: true })}`,
  check: (
    lookups: Lookup[],
  ): string => `select (case when coalesce (sum(${HASH}), 0::numeric) = $${lookups.length + 1}::numeric
    then '0' else '${STALE}' end)::int4 from ${factRows({ lookups, withFacts: false })}`,
};

function byLookup(keys: Iterable<Key>): Partial<Record<Lookup, string[]>> {
  const values: Partial<Record<Lookup, string[]>> = {};
  for (const key of keys) {
    const colon = key.indexOf(':');
    if (key !== IMPLICIT) (values[key.slice(0, colon) as Lookup] ??= []).push(key.slice(colon + 1));
  }
  return values;
}

function stepFor(kind: keyof typeof WRITERS, values: Partial<Record<Lookup, string[]>>, ...more: string[]): Step {
  // Each branch takes time to start, even with nothing to look up, so there is a statement for each set of them.
  const lookups = ALL.filter((lookup) => values[lookup]);
  const name = `plugboard_${kind}_${lookups.map((lookup) => ALL.indexOf(lookup)).join('')}`;
  const sql = statements.get(name) ?? pinned(WRITERS[kind](lookups));
  statements.set(name, sql);
  return { sql, name, params: [...lookups.map((lookup) => arrayLiteral(values[lookup] ?? [])), ...more] };
}

/** The current facts for some keys, and always for `IMPLICIT`. */
export async function loadFacts(database: Database, keys: Key[], signal: AbortSignal): Promise<Map<Key, Entry>> {
  const values = byLookup(keys);
  const result = await lastResult(database, { steps: [stepFor('facts', values)] }, signal);
  const entries = new Map<Key, Entry>([...keys, IMPLICIT as Key].map((key) => [key, { stamp: 0n, facts: [] }]));
  for (const [lookup, place, stamp, fact] of recordsOf<[Lookup | typeof IMPLICIT, number, string, unknown]>(result)) {
    const entry = entries.get(lookup === IMPLICIT ? lookup : `${lookup}:${values[lookup]?.[place - 1]}`) as Entry;
    entry.stamp += BigInt(stamp);
    entry.facts.push(fact);
  }
  return entries;
}

/** A step that fails, and so stops the steps after it, unless these facts still hold. */
export function checkStep(used: Map<Key, Entry | undefined>): Step {
  let stamp = 0n;
  for (const entry of used.values()) stamp += entry?.stamp ?? 0n;
  return stepFor('check', byLookup(used.keys()), String(stamp));
}
