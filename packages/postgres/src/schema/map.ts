import type { Catalog } from '../catalog/catalog.ts';
import type { Relation } from '../catalog/relations.ts';
import { joinLines } from '../sql/text.ts';
import { formatComment, formatEnum, formatTitle, shortenType } from './format.ts';
import { type Constraint, loadEnums, loadOutlines, type Outline, usesEnum } from './outlines.ts';

const LONGEST_COMMENT = 200;

function labelKey({ type, target, targetColumns }: Constraint): string {
  if (type === 'f') return `→${target}(${targetColumns?.join(', ')})`;
  return type === 'p' ? 'pk' : 'unique';
}

function formatRelation(relation: Relation, outline: Outline): string {
  const simpleKeys = outline.keys.filter(({ columns }) => columns.length === 1);
  const compoundKeys = outline.keys.filter(({ columns }) => columns.length > 1);
  const columns = outline.columns.map(({ name, type, notNull, comment }) => {
    const labels = simpleKeys.filter((key) => key.columns[0] === name).map(labelKey);
    const mark = notNull && !labels.includes('pk') ? '!' : '';
    return [name, shortenType(type) + mark, ...labels].join(' ') + formatComment(comment, LONGEST_COMMENT);
  });
  const keys = compoundKeys.map((key) => `(${key.columns.join(', ')}) ${labelKey(key)}`);
  return joinLines(`${formatTitle(relation, outline, LONGEST_COMMENT)}: ${[...columns, ...keys].join(', ')}`);
}

/** A text for each relation, with each enum after the first relation that uses it. */
export async function describeRelations(
  catalog: Catalog,
  relations: Relation[],
  { withAllEnums = false } = {},
): Promise<string[]> {
  const [outlines, enums] = await Promise.all([loadOutlines(catalog, relations), loadEnums(catalog)]);
  const unshown = new Set(enums);
  const texts = relations.map((relation) => {
    const outline = outlines.get(relation.oid);
    if (!outline) return `${relation.qualified}: just dropped`;
    const newEnums = [...unshown].filter((type) => usesEnum(outline, type));
    for (const type of newEnums) unshown.delete(type);
    return [formatRelation(relation, outline), ...newEnums.map(formatEnum)].join('\n');
  });
  return withAllEnums ? [...texts, ...[...unshown].map(formatEnum)] : texts;
}

/** A line for each schema. `most` is spent on schemas first, and what is left is how many names each may list. */
export function listNamesBySchema(relations: Relation[], most: number): string[] {
  const bySchema = new Map<string, string[]>();
  for (const { quotedSchema, quotedName } of relations) {
    const names = bySchema.get(quotedSchema) ?? [];
    names.push(quotedName);
    bySchema.set(quotedSchema, names);
  }
  const mostNames = Math.max(0, most - bySchema.size);
  const lines = [...bySchema].map(([schema, names]) => {
    return `${schema} (${names.length}): ${abridge(names, mostNames, 'more').join(' ')}`;
  });
  return abridge(lines, most, 'more schemas');
}

function abridge(texts: string[], most: number, label: string): string[] {
  return texts.length <= most ? texts : [...texts.slice(0, most), `…and ${texts.length - most} ${label}`];
}
