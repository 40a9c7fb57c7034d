import { NotFound, visibleProse } from '@plugboard/core';
import { listing, oneLine } from '../rows/listing.ts';
import type { Access } from '../rows/query.ts';
import { traits } from './map.ts';
import { enumLine, enumsOf, loadEnums, loadOutlines, shortType } from './outlines.ts';
import { findRelation, withPartitions } from './relations.ts';
import { typicalValues } from './typical-values.ts';

const MOST_PARTITIONS = 20;

const DEFAULTS = `select quote_ident(attname) as name, case when attidentity <> '' then 'identity'
    when attgenerated <> '' then 'generated as ' || pg_get_expr(adbin, adrelid) else 'default ' || pg_get_expr(adbin, adrelid) end as text
  from pg_attribute left join pg_attrdef on adrelid = attrelid and adnum = attnum where attrelid = $1 and attnum > 0`;

const SECTIONS = `select * from (
  select 1 as rank, 'Constraints' as section, quote_ident(conname) || ' ' || pg_get_constraintdef(oid, true) as line
    from pg_constraint where conrelid = $1::oid and contype not in ('n', 't')
  union all select 2, 'Indexes', quote_ident(relname) || case when indisunique then ' unique ' else ' ' end
      || substring(pg_get_indexdef(indexrelid) from ' USING (.*)') || case when indisvalid then '' else ' INVALID' end
    from pg_index join pg_class on oid = indexrelid where indrelid = $1
  union all select 3, 'Referenced by', conrelid::regclass || ' ' || pg_get_constraintdef(oid, true)
    from pg_constraint where confrelid = $1 and conparentid = 0
  union all select 4, 'Policies', concat_ws(' ', quote_ident(polname), 'for ' || case polcmd when 'r' then 'select' else 'all' end,
      case when not polpermissive then 'restrictive' end, 'to ' || (select string_agg(coalesce(nullif(r, 0)::regrole::text, 'public'), ', ') from unnest(polroles) r),
      'using ' || pg_get_expr(polqual, polrelid))
    from pg_policy where polrelid = $1 and polcmd in ('r', '*')
  union all select 5, 'Triggers', substring(pg_get_triggerdef(oid, true) from 'TRIGGER (.*)') from pg_trigger where tgrelid = $1 and not tgisinternal
  union all select 6, 'Part of', concat_ws(' ', inhparent::regclass, pg_get_expr(relpartbound, oid))
    from pg_inherits join pg_class on oid = inhrelid where inhrelid = $1
  union all (select 7, case when count(*) over () > ${MOST_PARTITIONS} then format('Children (${MOST_PARTITIONS} of %s; pg_inherits has all)', count(*) over ()) else 'Children' end,
      concat_ws(' ', oid::regclass, pg_get_expr(relpartbound, oid))
    from pg_inherits join pg_class on oid = inhrelid where inhparent = $1 order by relname limit ${MOST_PARTITIONS})
  union all select 8, 'Definition', pg_get_viewdef(oid, true) from pg_class where oid = $1 and relkind in ('v', 'm')
  union all select 9, 'Size', pg_size_pretty(sum(pg_total_relation_size(oid))) || ' with indexes'
    from pg_class where relkind in ('r', 'm') and oid = any(${withPartitions('$1::oid')}) having count(*) > 0
  ) lines order by rank, line collate "C"`;

export async function describeTable(name: string, offset: number, access: Access): Promise<string> {
  const { catalog, budget } = access;
  const relation = await findRelation(catalog, name);
  const [outlines, enums, defaults, details] = await Promise.all([
    loadOutlines(catalog, [relation]),
    loadEnums(catalog),
    catalog<{ name: string; text: string | null }>(DEFAULTS, String(relation.oid)),
    catalog<{ section: string; line: string }>(SECTIONS, String(relation.oid)),
  ]);
  const outline = outlines.get(relation.oid);
  if (!outline) throw new NotFound(`${relation.qualified} was just dropped.`);
  const { byColumn, source } = await typicalValues(relation, outline, access);
  const defaultOf = new Map(defaults.map((one) => [one.name, one.text]));
  const remark = (comment: string | null): string | null => comment && `/* ${visibleProse(comment)} */`;
  const words = (...all: unknown[]): string => oneLine(all.filter(Boolean).join(' '));

  const lines = [
    words(relation.qualified, ...traits(relation, outline), remark(outline.comment)),
    words('Columns:', source && `(${source})`),
    ...outline.columns.map(({ name: column, type, notNull, comment }) => {
      const typical = byColumn.get(column);
      return words(
        column,
        shortType(type),
        notNull && 'not null',
        defaultOf.get(column),
        remark(comment),
        typical && `-- ${typical}`,
      );
    }),
    ...enumsOf(outline, enums).map(enumLine),
    ...details.flatMap(({ section, line }, index) => [
      ...(details[index - 1]?.section === section ? [] : [`${section}:`]),
      oneLine(line),
    ]),
  ];
  const next = (shown: number): string =>
    `${lines.length - shown} more lines: call describe_table with offset=${shown}.`;
  return listing('', lines, { offset, budget, next });
}
