import {
  count,
  defineTool,
  didYouMean,
  InvalidInput,
  NotFound,
  optionalName,
  page,
  type Page,
  shorten,
  z,
} from '@plugboard/core';
import type { Catalog } from '../catalog/catalog.ts';
import { listRelations, type Relation } from '../catalog/relations.ts';
import type { PostgresCall } from '../context.ts';
import { describeRelations, listNamesBySchema } from '../schema/map.ts';
import { offset } from './inputs.ts';

/** Columns are loaded for this many relations at a time. */
const MOST_RELATIONS = 1000;
const LEGEND = '! is not null, → a foreign key, ~ an estimate of rows.';

export function countRelations(relations: Relation[]): string {
  return count(relations.length, 'table or view', 'tables and views');
}

/** The whole map in one reply: with columns if they fit, and else names only. */
export async function mapWholeDatabase(catalog: Catalog, introduction = ''): Promise<Page | string> {
  const relations = await listRelations(catalog);
  if (relations.length === 0) return `${introduction}There are no tables or views that this login can read.`;
  const total = `${introduction}${countRelations(relations)}`;
  const namesOnly = (most: number) => ({
    heading: `${total}; names only. For columns, give search, schema or offset=0.`,
    lines: listNamesBySchema(relations, most),
  });
  const map =
    relations.length > MOST_RELATIONS
      ? namesOnly(Infinity)
      : { heading: `${total}. ${LEGEND}`, lines: await describeRelations(catalog, relations, { withAllEnums: true }) };
  return page({
    heading: ([shown]) => shown?.heading ?? '',
    items: [map],
    format: ({ lines }) => lines.join('\n'),
    untrusted: 'exact',
    shrink: (_map, most) => namesOnly(most),
  });
}

export const describeSchema = defineTool({
  name: 'describe_schema',
  description:
    "List the database's tables and views: columns, keys, comments, enums and row estimates. Call it before writing SQL.",
  effect: 'read',
  input: z.object({
    search: z.string().max(200).optional().describe('Words that must all be in table names, column names or comments'),
    schema: optionalName,
    offset,
  }),
  async run({ search, schema, offset }, { openDatabase, signal }: PostgresCall) {
    const { catalog } = await openDatabase(signal);
    const words = search?.trim() || undefined;
    if (!words && !schema && offset === undefined) return mapWholeDatabase(catalog);

    const found = await listRelations(catalog, words);
    const relations = schema ? found.filter((one) => one.schema === schema || one.quotedSchema === schema) : found;
    if (words && found.length === 0)
      return 'No table, column or comment has all of those words. Try fewer or shorter ones.';
    if (words && relations.length === 0) return 'Only other schemas have all of those words. Leave out schema.';
    if (schema && relations.length === 0) {
      const hint = didYouMean(schema, new Set(found.map((one) => one.schema)));
      throw new NotFound(`This login can read nothing in a schema "${shorten(schema, 100)}".${hint}`);
    }
    if (offset && offset >= relations.length) {
      throw new InvalidInput(`The list has ${countRelations(relations)}. Use a smaller offset.`);
    }

    const rest = relations.slice(offset);
    return page({
      heading: `${countRelations(relations)}. ${LEGEND}`,
      items: await describeRelations(catalog, rest.slice(0, MOST_RELATIONS)),
      untrusted: 'exact',
      paging: { offset, firstIndex: offset, hasMore: rest.length > MOST_RELATIONS },
    });
  },
});
