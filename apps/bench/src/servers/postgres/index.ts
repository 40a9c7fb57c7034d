import type { Suite } from '../../suite.ts';
import { ours, startDatabase } from './database.ts';
import { figures } from './figures.ts';

const SIZES = { small: { tracks: 10_000, tables: 50 }, large: { tracks: 1_000_000, tables: 5000 } };

const suite: Suite = {
  figures,
  async workload(size) {
    const { tracks, tables } = SIZES[size];
    const cluster = await startDatabase(tracks, tables);
    const sql = 'select genre_id, count(*) from track where track_id <= 1000 group by 1 order by 1';
    return {
      server: ours(cluster.url()),
      calls: [
        { tool: 'query_db', input: () => ({ sql }), expect: /^25 rows:[^]*\n25\t40\n/ },
        { tool: 'describe_schema', input: () => ({}), expect: new RegExp(`^${tables + 1} tables`) },
        { tool: 'describe_table', input: () => ({ table: 'track' }), expect: /genre_id int -- ~25 distinct/ },
        { tool: 'explain_query', input: () => ({ sql, analyze: true }), expect: /using track_pkey/ },
        { tool: 'check_health', input: () => ({}), expect: /None found: .*duplicate indexes/ },
      ],
      stop: cluster.stop,
    };
  },
};

export default suite;
