import { NotFound } from '@plugboard/core';
import { findRelation, selectPartitionTree } from '../catalog/relations.ts';
import type { Database } from '../query/database.ts';
import { joinLines } from '../sql/text.ts';
import { formatComment, formatEnum, formatTitle, shortenType } from './format.ts';
import { loadEnums, loadOutlines, usesEnum } from './outlines.ts';
import { loadTypicalValues } from './typical-values.ts';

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
    from pg_class where relkind in ('r', 'm') and oid = any(${selectPartitionTree('$1::oid')}) having count(*) > 0
  ) lines order by rank, line collate "C"`;

/** All about one table or view, line by line. */
export async function describeRelation(database: Database, name: string): Promise<string[]> {
  const { catalog } = database;
  const relation = await findRelation(catalog, name);
  const [outlines, enums, defaults, details] = await Promise.all([
    loadOutlines(catalog, [relation]),
    loadEnums(catalog),
    catalog<{ name: string; text: string | null }>(DEFAULTS, String(relation.oid)),
    catalog<{ section: string; line: string }>(SECTIONS, String(relation.oid)),
  ]);
  const outline = outlines.get(relation.oid);
  if (!outline) throw new NotFound(`${relation.qualified} was just dropped.`);
  const typical = await loadTypicalValues(database, relation, outline);

  const defaultByColumn = new Map(defaults.map((one) => [one.name, one.text]));
  const lines = [joinLines(formatTitle(relation, outline)), typical.note ? `Columns: (${typical.note})` : 'Columns:'];
  for (const column of outline.columns) {
    const words = [
      column.name,
      shortenType(column.type),
      column.notNull && 'not null',
      defaultByColumn.get(column.name),
    ];
    const values = typical.byColumn.get(column.name);
    const remarks = formatComment(column.comment) + (values ? ` -- ${values}` : '');
    lines.push(joinLines(words.filter(Boolean).join(' ') + remarks));
  }
  lines.push(...enums.filter((type) => usesEnum(outline, type)).map(formatEnum));
  for (const [index, { section, line }] of details.entries()) {
    if (section !== details[index - 1]?.section) lines.push(`${section}:`);
    lines.push(joinLines(line));
  }
  return lines;
}
