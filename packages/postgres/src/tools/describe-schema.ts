import { defineTool, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { offset } from './inputs.ts';

export const describeSchema = defineTool({
  name: 'describe_schema',
  description:
    'Map the tables and views: columns, keys, comments, enums and row estimates. Call it before writing SQL.',
  effect: 'read',
  input: z.object({
    search: z.string().max(200).optional().describe('Words that must all be in table names, column names or comments'),
    schema: z.string().optional(),
    offset,
  }),
  run: async (input, call: PostgresCall) => (await call.postgres()).map(input, call),
});
