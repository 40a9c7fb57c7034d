import { arrayLiteral, type Catalog } from '../wire/database.ts';
import { type Relation, USER_SCHEMA, withPartitions } from './relations.ts';

export interface Column {
  name: string;
  type: string;
  notNull: boolean;
  comment: string | null;
}

interface Key {
  type: 'p' | 'u' | 'f';
  columns: string[];
  target: string | null;
  targetColumns: string[] | null;
}

/** What both the map and a table's own page show. */
export interface Outline {
  oid: number;
  /** Null until it has been analyzed. */
  rows: number | null;
  comment: string | null;
  partitionKey: string | null;
  partitions: number | null;
  hasRowSecurity: boolean;
  columns: Column[];
  keys: Key[];
}

export interface Enum {
  name: string;
  labels: string[];
}

const SHORT_TYPES: Record<string, string> = {
  integer: 'int',
  boolean: 'bool',
  'character varying': 'varchar',
  character: 'char',
  'double precision': 'float8',
};

/** The usual short spelling, which is also valid SQL. */
export function shortType(type: string): string {
  return type
    .replace(
      /^(timestamp|time)(\(\d\))? with(out)? time zone/,
      (_all, base, precision = '', out) => `${base}${out ? '' : 'tz'}${precision}`,
    )
    .replace(/^[a-z ]+(?=$|[([])/, (base) => (Object.hasOwn(SHORT_TYPES, base) ? (SHORT_TYPES[base] as string) : base));
}

const names = (relation: string, numbers: string): string =>
  `(select json_agg(quote_ident(attname) order by place) from unnest(${numbers}) with ordinality u (number, place)
    join pg_attribute on attrelid = ${relation} and attnum = number)`;

const commentOn = (column: string): string =>
  `(select description from pg_description where objoid = c.oid and classoid = 'pg_class'::regclass and objsubid = ${column})`;

const LEAVES = `from pg_class l where l.oid = any(${withPartitions('c.oid')}) and l.relkind <> 'p'`;

// Foreign keys that only the partitions declare, as older schemas do, are shown on their parent.
const OUTLINES = `select c.oid::int8, ${commentOn('0')} as comment, c.relrowsecurity as "hasRowSecurity",
    case when c.relkind = 'p' then (select sum(l.reltuples::float8) ${LEAVES} and l.reltuples >= 0)
      when c.relkind <> 'v' then nullif(c.reltuples, -1) end as rows,
    case when c.relkind = 'p' then pg_get_partkeydef(c.oid) end as "partitionKey",
    case when c.relkind = 'p' then (select count(*) ${LEAVES}) end as partitions,
    (select coalesce(json_agg(json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod),
        'notNull', attnotnull, 'comment', ${commentOn('attnum')}) order by attnum), '[]')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped
        and has_column_privilege(c.oid, attnum, 'select')) as columns,
    (select coalesce(jsonb_agg(distinct jsonb_build_object('type', contype, 'columns', ${names('conrelid', 'conkey')},
        'target', nullif(confrelid, 0)::regclass::text, 'targetColumns', ${names('confrelid', 'confkey')})), '[]')
      from pg_constraint k
      where conrelid = any(array(select c.oid union all select inhrelid from pg_inherits where c.relkind = 'p' and inhparent = c.oid))
        and (contype = 'f' or (contype in ('p', 'u') and conrelid = c.oid))
        and not exists (select from pg_constraint parent where parent.oid = k.conparentid and parent.confrelid <> k.confrelid)) as keys
  from pg_class c where c.oid = any($1::oid[])`;

export async function loadOutlines(catalog: Catalog, relations: Relation[]): Promise<Map<number, Outline>> {
  const outlines = await catalog<Outline>(OUTLINES, arrayLiteral(relations.map(({ oid }) => oid)));
  return new Map(outlines.map((outline) => [outline.oid, outline]));
}

export function loadEnums(catalog: Catalog): Promise<Enum[]> {
  return catalog(
    `select format_type(t.oid, null) as name,
      array(select quote_literal(enumlabel) from pg_enum where enumtypid = t.oid order by enumsortorder) as labels
    from pg_type t join pg_namespace n on n.oid = typnamespace where typtype = 'e' and ${USER_SCHEMA} order by 1`,
  );
}

export function enumLine({ name, labels }: Enum): string {
  return `enum ${name}: ${labels.join(', ')}`;
}

export function enumsOf({ columns }: Outline, enums: Enum[]): Enum[] {
  return enums.filter(({ name }) => columns.some(({ type }) => type === name || type === `${name}[]`));
}
