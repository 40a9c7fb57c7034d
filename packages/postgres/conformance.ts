import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fixture } from '@plugboard/testkit';
import { realServers } from './test/cluster.ts';

const SAMPLE = join(import.meta.dirname, 'sample/shop.sql');

/** The sample in a real PostgreSQL where one can be started, and else in the embedded one. */
async function source(): Promise<{ args: string[]; stop?(): unknown }> {
  const cluster = await realServers()[0]
    ?.start()
    .catch((error: Error) => console.error(`Using the embedded database. PostgreSQL did not start: ${error.message}`));
  if (!cluster) return { args: [SAMPLE] };
  await cluster.sql(`${readFileSync(SAMPLE, 'utf8')}; analyze`);
  return { args: [cluster.url()], stop: cluster.stop };
}

const fixture: Fixture = async () => ({
  ...(await source()),
  calls: [
    { name: 'query_db', arguments: { sql: 'select id, name, city from customers order by id' } },
    { name: 'describe_schema' },
    { name: 'describe_table', arguments: { table: 'orders' } },
    { name: 'explain_query', arguments: { sql: 'select * from order_totals where order_id = $1', params: [7] } },
    { name: 'check_health', arguments: { check: 'sequences' } },
  ],
  resources: ['postgres://tables/public/customers'],
  prompts: [{ name: 'explore_database' }, { name: 'tune_query', arguments: { sql: 'select * from order_totals' } }],
});

export default fixture;
