import { count, defineTool, page, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { CHECK_NAMES } from '../health/names.ts';
import { offset } from './inputs.ts';

export const checkHealth = defineTool({
  name: 'check_health',
  description:
    'Check database performance: slow queries, blocked sessions, bad or missing indexes, vacuum lag, wraparound and sequences near their end, each with SQL for a person to run.',
  effect: 'read',
  input: z.object({ check: z.enum(CHECK_NAMES).optional().describe('Only this one, in full'), offset }),
  async run({ check, offset }, { openDatabase, signal }: PostgresCall) {
    const { reportHealth } = await import('../health/report.ts');
    const { catalog } = await openDatabase(signal);
    const { findingCount, lines } = await reportHealth(catalog, check);
    const heading = `${count(findingCount, 'finding')}. Any SQL is for a person to review and run.`;
    return page({ heading, items: lines, untrusted: 'exact', paging: { offset } });
  },
});
