import { expect, it } from 'vitest';
import { PASSWORD } from '../../test/cluster.ts';
import { onRealServers, withServer } from '../../test/servers.ts';

const setup = `create extension pg_stat_statements;
  create table parent (id serial primary key, a int, b int, c text);
  create table child (parent_id int references parent, covered int references parent);
  create index on child (covered);
  create index wide on parent (a, b); create index prefix on parent (a); create index same_as_key on parent (id);
  create index reversed on parent (b, a); create index partial on parent (a) where b > 0;
  create index lowered on parent (lower(c)); create index uppered on parent (upper(c));
  insert into parent (a) select 1 from generate_series(1, 5000); delete from parent where id > 2;
  create sequence wide_sequence; create table narrow (id smallint default nextval('wide_sequence'));
  select setval('wide_sequence', 30000), setval('parent_id_seq', 2000000000), pg_stat_force_next_flush();
  create role limited login password '${PASSWORD}';`;

const section = (text, title) => new RegExp(`${title}:\\n((?:[- ] .*\\n)+)`).exec(text)?.[1] ?? '';

onRealServers({ setup }, (db) => {
  const health = (check) => db.server.text('check_health', { check });

  it('finds index faults, and its SQL mends them', async () => {
    await expect(db.cluster.sql('create unique index concurrently broken on parent (a)')).rejects.toThrow(
      'could not create',
    );
    await db.cluster.sql('update parent set a = id');
    const text = await health('indexes');
    expect(
      section(text, 'Duplicate indexes')
        .match(/^- \S+/gm)
        .sort(),
    ).toEqual(['- public.prefix', '- public.same_as_key']);
    expect(section(text, 'Unused indexes')).toContain('public.reversed');
    expect(section(text, 'Unused indexes')).not.toMatch(/pkey|covered/);
    expect(section(text, 'Foreign keys with no index')).toBe(
      '- public.child (parent_id) → public.parent\n  CREATE INDEX CONCURRENTLY ON public.child (parent_id);\n',
    );
    expect(section(text, 'Invalid indexes')).toContain('public.broken');

    for (const fix of new Set(text.match(/^ {2}.*;$/gm))) await db.cluster.sql(fix);
    expect(await health('indexes')).toMatch(/^0 findings/);
  });

  it("finds sequences near their own end or their column's, and its SQL mends them", async () => {
    const text = await health('sequences');
    expect(text).toContain('public.parent_id_seq is at 2000000000 of 2147483647 (93%)');
    expect(text).toContain('public.wide_sequence is at 30000 of 32767 (91%)');
    for (const fix of text.match(/^ {2}.*;$/gm)) await db.cluster.sql(fix);
    expect(await health('sequences')).toMatch(/^0 findings/);
  });

  it('finds vacuum lag', async () => {
    await expect
      .poll(() => health('vacuum'))
      .toMatch(/public.parent has \d{4} dead rows.*\n {2}VACUUM \(ANALYZE\) public.parent;/);
  });

  it('finds slow queries, and hides any that may hold a password', async () => {
    await db.cluster.sql('select pg_sleep(0.15)');
    await db.cluster.sql(`do $$ begin perform pg_sleep(0.15); alter role limited password '${PASSWORD}'; end $$`);
    await db.cluster.sql(`do $$ begin perform pg_sleep(0.15), 'ghp_${'a'.repeat(36)}'; end $$`);
    const text = await health('queries');
    expect(text).toContain(`pg_sleep(0.15), '[redacted]'`);
    expect(text).toMatch(/ms each, 1 calls.*select pg_sleep/);
    expect(text).toContain('[hidden: it may hold a password]');
    expect(text).not.toContain(PASSWORD);
  });

  it('finds who blocks whom, without waiting on the lock itself', async () => {
    const [holder, waiter] = [await db.cluster.connect(), await db.cluster.connect()];
    await holder.query('begin; lock table parent, child');
    const waiting = waiter.query('select * from parent');
    await expect.poll(() => health('locks')).toContain(`SELECT pg_terminate_backend(${holder.processID});`);
    expect(await health()).toContain(
      `pid ${waiter.processID} (select * from parent) waits for pid ${holder.processID} (idle in transaction`,
    );
    await holder.end();
    await waiting;
    await waiter.end();
  });

  it('says what a limited login cannot see', () =>
    withServer([db.cluster.url('postgres', 'limited')], async (server) => {
      const unseen = (await server.text('check_health')).match(/^Could not see .*/gm);
      expect(unseen).toEqual([
        expect.stringContaining("other roles' sessions"),
        expect.stringContaining('2 sequences'),
      ]);
    }));
});

onRealServers({ setup: 'create table old (n int)' }, (db) => {
  it('finds a table on its way to wraparound', async () => {
    expect(await db.server.text('check_health', { check: 'wraparound' })).toMatch(/^0 findings/);
    await db.cluster.sql(
      `update pg_class set relfrozenxid = (4294967296 - 1500000000)::text::xid where relname = 'old'`,
    );
    expect(await db.server.text('check_health', { check: 'wraparound' })).toMatch(
      /table public.old is 15\d{8} transactions old, 70%.*\n {2}VACUUM \(FREEZE\) public.old;/,
    );
  });
});
