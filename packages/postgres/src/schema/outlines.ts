import type { Catalog } from '../catalog/catalog.ts';
import { type Relation, selectPartitionTree, USER_SCHEMA } from '../catalog/relations.ts';
import { toArrayLiteral } from '../sql/text.ts';

export interface Column {
  name: string;
  type: string;
  notNull: boolean;
  comment: string | null;
}

/** A primary key, a unique constraint or a foreign key. */
export interface Constraint {
  type: 'p' | 'u' | 'f';
  columns: string[];
  target: string | null;
  targetColumns: string[] | null;
}

/** What both the map and a table's own description show. */
export interface Outline {
  oid: number;
  /** Null until it has been analyzed. */
  rows: number | null;
  comment: string | null;
  partitionKey: string | null;
  partitions: number | null;
  hasRowSecurity: boolean;
  columns: Column[];
  keys: Constraint[];
}

export interface Enum {
  name: string;
  labels: string[];
}

const selectColumnNames = (relation: string, numbers: string): string =>
  `(select json_agg(quote_ident(attname) order by place) from unnest(${numbers}) with ordinality u (number, place)
    join pg_attribute on attrelid = ${relation} and attnum = number)`;

const selectComment = (column: string): string =>
  `(select description from pg_description where objoid = c.oid and classoid = 'pg_class'::regclass and objsubid = ${column})`;

const FROM_PARTITIONS = `from pg_class l where l.oid = any(${selectPartitionTree('c.oid')}) and l.relkind <> 'p'`;

// Foreign keys that only the partitions declare, as older schemas do, are shown on their parent.
const OUTLINES = `select c.oid::int8, ${selectComment('0')} as comment, c.relrowsecurity as "hasRowSecurity",
    case when c.relkind = 'p' then (select sum(l.reltuples::float8) ${FROM_PARTITIONS} and l.reltuples >= 0)
      when c.relkind <> 'v' then nullif(c.reltuples, -1) end as rows,
    case when c.relkind = 'p' then pg_get_partkeydef(c.oid) end as "partitionKey",
    case when c.relkind = 'p' then (select count(*) ${FROM_PARTITIONS}) end as partitions,
    (select coalesce(json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod),
        'notNull', attnotnull, 'comment', ${selectComment('attnum')}) order by attnum), '[]')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped
        and has_column_privilege(c.oid, attnum, 'select')) as columns,
    (select coalesce(jsonb_agg(distinct jsonb_build_object('type', contype, 'columns', ${selectColumnNames('conrelid', 'conkey')},
        'target', nullif(confrelid, 0)::regclass::text, 'targetColumns', ${selectColumnNames('confrelid', 'confkey')})), '[]')
      from pg_constraint k
      where conrelid = any(array(select c.oid union all select inhrelid from pg_inherits where c.relkind = 'p' and inhparent = c.oid))
        and (contype = 'f' or (contype in ('p', 'u') and conrelid = c.oid))
        and not exists (select from pg_constraint parent where parent.oid = k.conparentid and parent.confrelid <> k.confrelid)) as keys
  from pg_class c where c.oid = any($1::oid[])`;

export async function loadOutlines(catalog: Catalog, relations: Relation[]): Promise<Map<number, Outline>> {
  const outlines = await catalog<Outline>(OUTLINES, toArrayLiteral(relations.map(({ oid }) => oid)));
  return new Map(outlines.map((outline) => [outline.oid, outline]));
}

export function loadEnums(catalog: Catalog): Promise<Enum[]> {
  return catalog(
    `select format_type(t.oid, null) as name,
      array(select quote_literal(enumlabel) from pg_enum where enumtypid = t.oid order by enumsortorder) as labels
    from pg_type t join pg_namespace n on n.oid = typnamespace where typtype = 'e' and ${USER_SCHEMA} order by 1`,
  );
}

export function usesEnum({ columns }: Outline, { name }: Enum): boolean {
  return columns.some(({ type }) => type === name || type === `${name}[]`);
}
