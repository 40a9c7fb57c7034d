import { count, countFitting, didYouMean, NotFound, shorten, UNTRUSTED_OVERHEAD, visibleProse } from '@plugboard/core';
import { listing, oneLine, roughly } from '../rows/listing.ts';
import type { Access } from '../rows/query.ts';
import { type Enum, enumLine, enumsOf, loadEnums, loadOutlines, type Outline, shortType } from './outlines.ts';
import { KINDS, listRelations, type Relation } from './relations.ts';

export interface MapRequest {
  search?: string;
  schema?: string;
  offset?: number;
}

/** What a table's line holds, at the least, beside its name. */
const SHORTEST_DETAIL = ': a int';
const LONGEST_COMMENT = 200;
const LEGEND = '! is not null, → a foreign key, ~ an estimate of rows.';

const remark = (comment: string | null): string =>
  comment ? ` /* ${shorten(visibleProse(oneLine(comment)), LONGEST_COMMENT)} */` : '';

export function traits({ kind }: Relation, { rows, partitions, partitionKey, hasRowSecurity }: Outline): string[] {
  return [
    kind !== 'r' && kind !== 'p' && KINDS[kind],
    rows !== null && `~${roughly(rows)}`,
    partitionKey && `${count(partitions ?? 0, 'partition')} by ${partitionKey}`,
    hasRowSecurity && 'row security',
  ].filter((trait) => typeof trait === 'string');
}

function lineOf(relation: Relation, outline: Outline): string {
  const { columns, keys, comment } = outline;
  const labelOf = ({ type, target, targetColumns }: Outline['keys'][number]): string =>
    type === 'f' ? `→${target}(${targetColumns?.join(', ')})` : { p: 'pk', u: 'unique' }[type];
  const columnTexts = columns.map(({ name, type, notNull, comment: note }) => {
    const labels = keys.filter((key) => key.columns.length === 1 && key.columns[0] === name).map(labelOf);
    const mark = notNull && !labels.includes('pk') ? '!' : '';
    return [`${name} ${shortType(type)}${mark}`, ...labels].join(' ') + remark(note);
  });
  const compound = keys
    .filter((key) => key.columns.length > 1)
    .map((key) => `(${key.columns.join(', ')}) ${labelOf(key)}`);
  const head = [relation.qualified, ...traits(relation, outline)].join(' ') + remark(comment);
  return oneLine(`${head}: ${[...columnTexts, ...compound].join(', ')}`);
}

/** A line for each relation, with each enum after the first relation that uses it. */
async function detailedLines(relations: Relation[], { catalog }: Access, withAllEnums: boolean): Promise<string[]> {
  const [outlines, enums] = await Promise.all([loadOutlines(catalog, relations), loadEnums(catalog)]);
  const unseen = new Set<Enum>(enums);
  const lines = relations.map((relation) => {
    const outline = outlines.get(relation.oid);
    if (!outline) return `${relation.qualified}: just dropped`;
    const own = enumsOf(outline, enums).filter((one) => unseen.delete(one));
    return [lineOf(relation, outline), ...own.map(enumLine)].join('\n');
  });
  return withAllEnums ? [...lines, ...[...unseen].map(enumLine)] : lines;
}

/** Each schema's names, with an equal share of the room, so that every schema is seen. */
function overview(relations: Relation[], room: number): string[] {
  const bySchema = new Map<string, string[]>();
  for (const { qualified, quoted } of relations) {
    const schema = qualified.slice(0, -quoted.length - 1);
    bySchema
      .set(schema, bySchema.get(schema) ?? [])
      .get(schema)
      ?.push(quoted);
  }
  const lines = new Map<string, string>();
  // The small schemas go first, and leave what they do not use to the others.
  for (const [schema, names] of [...bySchema].sort(([, a], [, b]) => a.length - b.length)) {
    const head = `${schema} (${names.length}):`;
    const share = room / (bySchema.size - lines.size) - head.length - ' …and 1000000 more\n'.length;
    const shown = countFitting(names, share);
    const line = [
      head,
      ...names.slice(0, shown),
      ...(shown < names.length ? [`…and ${names.length - shown} more`] : []),
    ].join(' ');
    lines.set(schema, line);
    room -= line.length + 1;
  }
  return [...bySchema.keys()].map((schema) => lines.get(schema) as string);
}

export async function schemaMap({ search, schema, offset }: MapRequest, access: Access): Promise<string> {
  const { catalog, budget } = access;
  const found = await listRelations(catalog, search?.trim() || undefined);
  const relations = found.filter(
    (one) => !schema || one.schema === schema || one.qualified === `${schema}.${one.quoted}`,
  );
  if (relations.length === 0) {
    if (search && found.length > 0) return 'Only other schemas have all of those words. Leave out schema.';
    if (search) return 'No table, column or comment has all of those words. Try fewer or shorter ones.';
    if (!schema) return 'There are no tables or views that this login can read.';
    const hint = didYouMean(schema, new Set(found.map((one) => one.schema)));
    throw new NotFound(`This login can read nothing in a schema "${shorten(schema, 100)}".${hint}`);
  }

  const total = count(relations.length, 'table or view', 'tables and views');
  const isWhole = !search && !schema && offset === undefined;
  const start = offset ?? 0;
  // One more than could possibly fit, so that no outline is loaded in vain and a page that is cut says so.
  const most =
    countFitting(
      relations.slice(start).map(({ qualified }) => qualified + SHORTEST_DETAIL),
      budget,
    ) + 1;
  if (!isWhole || relations.length <= most) {
    const heading = `${total}. ${LEGEND}`;
    const lines = await detailedLines(relations.slice(start, start + most), access, isWhole);
    if (lines.length === 0) return `There is nothing at offset ${start}: ${total} in all.`;
    const fits = countFitting(lines, budget - heading.length - UNTRUSTED_OVERHEAD - 1) === lines.length;
    const next = (shown: number): string =>
      `${relations.length - start - shown} more: repeat with offset=${start + shown}.`;
    if (fits || !isWhole) return listing(heading, lines, { budget, next });
  }
  const heading = `${total}; names only. For columns, give search, schema or offset=0.`;
  const lines = overview(relations, budget - heading.length - UNTRUSTED_OVERHEAD - 1);
  return listing(heading, lines, {
    budget,
    next: (shown) => `${lines.length - shown} more schemas: give search or offset=0.`,
  });
}
