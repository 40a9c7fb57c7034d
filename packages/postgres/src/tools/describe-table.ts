import { defineTool, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { offset } from './inputs.ts';

export const describeTable = defineTool({
  name: 'describe_table',
  description: 'One table or view in full: columns with typical values, constraints, indexes, policies and definition.',
  effect: 'read',
  input: z.object({ table: z.string().describe('name or schema.name'), offset }),
  run: async (input, call: PostgresCall) => (await call.postgres()).table(input.table, input.offset ?? 0, call),
});
