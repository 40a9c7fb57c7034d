import { defineTool, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { offset, params } from './inputs.ts';

export const queryDb = defineTool({
  name: 'query_db',
  description:
    'Run one read-only PostgreSQL statement: SELECT, EXPLAIN or SHOW. Gives a header and tab-separated rows. Bare NULL is null; a value in double quotes is a JSON string.',
  effect: 'read',
  input: z.object({ sql: z.string(), params, limit: z.int().min(1).max(10_000).default(200), offset }),
  output: z.object({
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
    cut: z.array(z.object({ row: z.int(), column: z.int(), bytes: z.int() })).optional(),
    nextOffset: z.int().optional(),
  }),
  async run(input, call: PostgresCall) {
    const { page, text } = await (await call.postgres()).query({ ...input, offset: input.offset ?? 0 }, call);
    return { data: page, render: () => text };
  },
});
