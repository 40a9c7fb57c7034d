import { defineTool, page, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { offset, params } from './inputs.ts';

export const explainQuery = defineTool({
  name: 'explain_query',
  description: 'Show why a SQL query is slow: its plan, costly nodes and bad estimates.',
  effect: 'read',
  input: z.object({
    sql: z.string(),
    params,
    analyze: z.boolean().optional().describe('Run it, for real times and row counts'),
    indexes: z
      .array(z.string())
      .max(20)
      .optional()
      .describe('CREATE INDEX statements to try without building them (needs hypopg)'),
    offset,
  }),
  async run({ offset, ...request }, { openDatabase, signal }: PostgresCall) {
    const { explainPlan } = await import('../plans/explain.ts');
    const { totals, lines } = await explainPlan(await openDatabase(signal), request);
    return page({ heading: totals, items: lines, untrusted: 'exact', paging: { offset } });
  },
});
