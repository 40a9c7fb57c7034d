import { defineResource, page } from '@plugboard/core';
import { listRelations, type Relation } from './catalog/relations.ts';
import type { PostgresCall } from './context.ts';
import { quoteName } from './sql/text.ts';

async function loadRelations({ openDatabase, signal }: PostgresCall): Promise<Relation[]> {
  const { catalog } = await openDatabase(signal);
  return listRelations(catalog);
}

function completeName(typed: string, names: string[]): string[] {
  return [...new Set(names)].filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
}

export const table = defineResource({
  name: 'table',
  description: 'One table or view: its columns, typical values, constraints and indexes.',
  uri: 'postgres://tables/{schema}/{table}',
  mimeType: 'text/plain',
  needs: ['describe_table'],
  async read(address, { openDatabase, signal }: PostgresCall) {
    const { describeRelation } = await import('./schema/table.ts');
    const name = quoteName(address.schema, address.table);
    return page({
      items: await describeRelation(await openDatabase(signal), name),
      untrusted: 'exact',
      paging: { offset: 0 },
      continuesWith: { tool: 'describe_table', arguments: { table: name } },
    });
  },
  list: async (call) =>
    (await loadRelations(call)).map(({ schema, name, qualified }) => ({
      uri: `postgres://tables/${encodeURIComponent(schema)}/${encodeURIComponent(name)}`,
      name: qualified,
      mimeType: 'text/plain',
    })),
  complete: {
    async schema(typed, call) {
      const schemas = (await loadRelations(call)).map(({ schema }) => schema);
      return completeName(typed, schemas);
    },
    async table(typed, call, chosen) {
      const relations = (await loadRelations(call)).filter(({ schema }) => !chosen.schema || schema === chosen.schema);
      const names = relations.map(({ name }) => name);
      return completeName(typed, names);
    },
  },
});
