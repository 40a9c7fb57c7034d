import { defineResource } from '@plugboard/core';
import type { PostgresCall } from './context.ts';
import type { Relation } from './schema/relations.ts';

const relationsOf = async ({ postgres, signal }: PostgresCall): Promise<Relation[]> =>
  (await postgres()).relations(signal);

function startingWith(typed: string, names: string[]): string[] {
  return [...new Set(names)].filter((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
}

export const table = defineResource({
  name: 'table',
  description: 'One table or view: its columns, typical values, constraints and indexes.',
  uri: 'postgres://tables/{schema}/{table}',
  mimeType: 'text/plain',
  needs: ['describe_table'],
  async read(address, call: PostgresCall) {
    const name = [address.schema, address.table].map((part) => `"${part.replaceAll('"', '""')}"`).join('.');
    return (await call.postgres()).table(name, 0, call);
  },
  list: async (call) =>
    (await relationsOf(call)).map(({ schema, name, qualified }) => ({
      uri: `postgres://tables/${encodeURIComponent(schema)}/${encodeURIComponent(name)}`,
      name: qualified,
      mimeType: 'text/plain',
    })),
  complete: {
    schema: async (typed, call) =>
      startingWith(
        typed,
        (await relationsOf(call)).map(({ schema }) => schema),
      ),
    async table(typed, call, chosen) {
      const inSchema = (await relationsOf(call)).filter(({ schema }) => !chosen.schema || schema === chosen.schema);
      return startingWith(
        typed,
        inSchema.map(({ name }) => name),
      );
    },
  },
});
