import { defineTool, page, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { offset } from './inputs.ts';

export const describeTable = defineTool({
  name: 'describe_table',
  description:
    'One database table or view in full: columns with typical values, constraints, indexes, policies and definition.',
  effect: 'read',
  input: z.object({ table: z.string().describe('name or schema.name'), offset }),
  async run({ table, offset }, { openDatabase, signal }: PostgresCall) {
    const { describeRelation } = await import('../schema/table.ts');
    const lines = await describeRelation(await openDatabase(signal), table);
    return page({ items: lines, untrusted: 'exact', paging: { offset } });
  },
});
