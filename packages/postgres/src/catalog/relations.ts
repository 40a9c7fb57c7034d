import { InvalidInput, nearest, NotFound, shorten } from '@plugboard/core';
import { foldName } from '../sql/text.ts';
import type { Catalog } from './catalog.ts';

/** A table or a view that the login can read. */
export interface Relation {
  oid: number;
  schema: string;
  name: string;
  /** `schema.name`, quoted where SQL needs it. */
  qualified: string;
  quotedSchema: string;
  quotedName: string;
  /** Table, partitioned table, view, materialized view or foreign table. */
  kind: 'r' | 'p' | 'v' | 'm' | 'f';
}

const MOST_SUGGESTIONS = 5;

export const USER_SCHEMA = `n.nspname !~ '^pg_' and n.nspname <> 'information_schema'`;

const canRead = (oid: string): string => `has_any_column_privilege(${oid}, 'select')`;

const READABLE = `select c.oid::int8, n.nspname as schema, c.relname as name, c.relkind as kind,
    format('%I.%I', n.nspname, c.relname) as qualified, quote_ident(n.nspname) as "quotedSchema", quote_ident(c.relname) as "quotedName"
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm', 'f') and has_schema_privilege(n.oid, 'usage') and ${canRead('c.oid')}`;

const MATCHES = `($1::text is null or not exists (select from regexp_split_to_table(lower($1), '\\s+') word
  where strpos(lower(concat_ws(' ', n.nspname || '.' || c.relname, obj_description(c.oid, 'pg_class'),
    (select string_agg(attname, ' ') from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped),
    (select string_agg(description, ' ') from pg_description where objoid = c.oid and classoid = 'pg_class'::regclass))), word) = 0))`;

/** Partitions are left out where their parent can be read. Each word of `search` must be in a name or a comment. */
export function listRelations(catalog: Catalog, search?: string): Promise<Relation[]> {
  return catalog(
    `${READABLE} and ${USER_SCHEMA} and not (c.relispartition and ${canRead('pg_partition_root(c.oid)')})
      and ${MATCHES} order by n.nspname, c.relname`,
    search ?? null,
  );
}

/** The qualified names that `name` could be a slip for. */
export async function suggestRelations(catalog: Catalog, name: string): Promise<string[]> {
  const relations = await listRelations(catalog);
  const names = nearest(name, new Set(relations.map((relation) => relation.name)));
  return names
    .flatMap((near) => relations.filter((one) => one.name === near).map(({ qualified }) => qualified))
    .slice(0, MOST_SUGGESTIONS);
}

/** Takes a name as SQL writes it, or failing that as it is spelled; on the search path, or failing that anywhere. */
export async function findRelation(catalog: Catalog, given: string): Promise<Relation> {
  const parts = (given.trim().match(/"(?:[^"]|"")+"|[^".]+/g) ?? []).map(foldName);
  // The lowest rank wins: a name as SQL reads it before one as it is spelled, and then the earlier schema on the path.
  const found = await catalog<Relation & { rank: number }>(
    `select *, case when name = $1 then 0 else 2000 end
      + coalesce(array_position(current_setting('plugboard.path')::name[], schema), 1000) as rank
    from (${READABLE}) readable
    where (name = $1::name and ($2::name is null or schema = $2)) or $3 in (name::text, schema || '.' || name) order by rank, qualified`,
    parts.at(-1) ?? '',
    parts.at(-2) ?? null,
    given,
  );
  const best = found.filter(({ rank }) => rank === found[0]?.rank);
  if (best.length === 1) return best[0] as Relation;
  if (best.length > 1) {
    const names = best.slice(0, MOST_SUGGESTIONS).map(({ qualified }) => qualified);
    throw new InvalidInput(`Several schemas have "${given}". Ask for ${names.join(' or ')}.`);
  }
  const near = await suggestRelations(catalog, parts.at(-1) ?? '');
  const next = near.length > 0 ? `Did you mean ${near.join(' or ')}?` : 'describe_schema lists them.';
  throw new NotFound(`There is no table or view "${shorten(given, 100)}" that this login can read. ${next}`);
}

/** The OIDs of a relation and of its partitions at any depth. pg_partition_tree would lock each of them. */
export const selectPartitionTree = (oid: string): string =>
  `array(with recursive tree (part) as (select ${oid} union all select inhrelid from tree
    join pg_inherits on inhparent = part join pg_class child on child.oid = inhrelid and child.relispartition) select part from tree)`;
