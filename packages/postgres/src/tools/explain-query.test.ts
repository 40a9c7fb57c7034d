import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { onEveryDatabase, onLocalServers } from '../../test/servers.ts';

const setup = 'create table big as select n, n % 100 as a, n % 100 as b from generate_series(1, 50000) n; analyze big;';

onEveryDatabase({ setup }, (db) => {
  const explain = (input) => db.server.text('explain_query', input);

  it('points at the costly node without running the query', async () => {
    const text = await explain({ sql: 'select 1 / (count(*) - count(*)) from big where n > $1', params: [49_000] });
    expect(text).toMatch(
      /Not run[^]*Costly: #2 Seq Scan on big takes \d+% of the estimated cost[^]* #2 Seq Scan.*Filter: \(n > 49000\)/,
    );
  });

  it('points at a bad estimate and a wasteful filter', async () => {
    const text = await explain({ sql: 'select * from big where a = 1 and b = 1', analyze: true });
    expect(text).toMatch(/^Ran in [^]*Bad estimate: #1 Seq Scan on big expected \d rows and got 500/);
    expect(text).toContain('discards 49.5k rows');
  });

  it('does not take a scan that LIMIT stopped for a bad estimate', async () => {
    expect(await explain({ sql: 'select * from big limit 1', analyze: true })).not.toContain('Bad estimate');
  });

  it('takes a statement that already says EXPLAIN, and says what it cannot do', async () => {
    for (const prefix of ['explain', 'EXPLAIN ANALYZE VERBOSE', 'explain (costs off, analyze)']) {
      expect(await explain({ sql: `${prefix} (select * from big);` })).toContain('Seq Scan on big');
    }
    expect(await db.server.error('explain_query', { sql: 'show all' })).toMatch(/Only a SELECT/);
    expect(await db.server.error('explain_query', { sql: 'table big', indexes: ['create index on big (n)'] })).toMatch(
      /needs the hypopg/,
    );
  });
});

function hasHypopg(binDir) {
  const shared = execFileSync(join(binDir, 'pg_config'), ['--sharedir'], { encoding: 'utf8' }).trim();
  return existsSync(join(shared, 'extension/hypopg.control'));
}

onLocalServers({ setup: `${setup} create extension hypopg`, having: hasHypopg, needs: 'hypopg' }, (db) => {
  const sql = 'select * from big where n = 7';

  it('tries indexes, and leaves none behind, even after an error', async () => {
    const text = await db.server.text('explain_query', {
      sql,
      indexes: ['create index on big (n)', 'create index on big (a)'],
    });
    expect(text).toMatch(
      /cost [\d.]+ now, 8\.\d+ with the indexes. Index 1 \(about \d+ kB\) is used. Index 2 .* is not used/,
    );
    expect(text).toContain('Index Scan using hypothetical index 1 on big');
    expect(await db.server.text('explain_query', { sql })).toContain('Seq Scan');

    const indexes = ['create index on big (n)', 'create index on big (missing)'];
    expect(await db.server.error('explain_query', { sql, indexes })).toMatch(/missing/);
    expect(await db.server.text('explain_query', { sql })).toContain('Seq Scan');
  });

  it("judges an index's expressions", async () => {
    const indexes = ['create index on big (n) where pg_try_advisory_lock(1)'];
    expect(await db.server.error('explain_query', { sql, indexes })).toMatch(/^Refused/);
  });
});
