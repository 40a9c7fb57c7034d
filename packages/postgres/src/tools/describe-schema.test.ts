import { expect, it } from 'vitest';
import { PASSWORD } from '../../test/cluster.ts';
import { linesOf, onEveryDatabase, onRealServers, withServer } from '../../test/servers.ts';

const setup = `create schema "Sales";
  create type plan as enum ('free', 'it''s paid');
  create table users (id int primary key, email varchar(80) not null unique, plan plan);
  comment on table users is e'People who\\nsigned up'; comment on column users.email is 'Lower case';
  create table "Sales".users (region text, code int, "Owner" int references public.users, primary key (region, code));
  create table events (day date, region text, code int, foreign key (region, code) references "Sales".users) partition by range (day);
  create table events_old partition of events for values from (minvalue) to ('2026-01-01');
  create table events_new partition of events default;
  insert into events select date '2025-12-01' + n from generate_series(1, 100) n;
  create view paying as select id from users;
  create materialized view totals as select count(*) from users;
  analyze;`;

onEveryDatabase({ setup }, (db) => {
  it('maps every schema, with partitions folded', async () => {
    expect(linesOf(await db.server.text('describe_schema'))).toEqual([
      '"Sales".users ~0: region text!, code int!, "Owner" int →public.users(id), (region, code) pk',
      'public.events ~100 2 partitions by RANGE (day): day date, region text, code int, (region, code) →"Sales".users(region, code)',
      'public.paying view: id int',
      'public.totals materialized view ~1: count bigint',
      'public.users ~0 /* People who signed up */: id int pk, email varchar(80)! unique /* Lower case */, plan public.plan',
      "enum public.plan: 'free', 'it''s paid'",
    ]);
  });

  it.each([
    [{ search: 'EMAIL' }, ['public.users']],
    [{ search: 'signed people' }, ['public.users']],
    [{ search: 'region' }, ['"Sales".users', 'public.events']],
    [{ schema: 'Sales' }, ['"Sales".users']],
  ])('narrows to %j', async (input, expected) => {
    const names = linesOf(await db.server.text('describe_schema', input)).map((line) => line.split(' ')[0]);
    expect(names.filter((name) => name !== 'enum')).toEqual(expected);
  });

  it('says when nothing matches', async () => {
    expect(await db.server.text('describe_schema', { search: '%' })).toMatch(/^No table/);
    expect(await db.server.text('describe_schema', { search: 'email', schema: 'Sales' })).toMatch(/^Only other/);
    expect(await db.server.error('describe_schema', { schema: 'sale' })).toMatch(/Did you mean Sales/);
  });
});

onRealServers({ setup }, (db) => {
  it('shows a login only what it can read', async () => {
    await db.cluster.sql(
      `create role narrow login password '${PASSWORD}'; grant select (id) on users to narrow; grant select on events_old, "Sales".users to narrow`,
    );
    await withServer([db.cluster.url('postgres', 'narrow')], async (server) => {
      const text = await server.text('describe_schema');
      expect(text).toMatch(/^2 tables and views[^]*public.events_old[^]*public.users.*: id int pk\n/);
    });
  });

  it('fits 5,000 tables in the budget, and reaches each by search or by page', async () => {
    for (let start = 0; start < 5000; start += 1000) {
      await db.cluster.sql(`create schema s${start}; do $$ begin for n in ${start}..${start + 999} loop
        execute format('create table s${start}.measurements_%s (id int, reading_%s int)', n, n); end loop; end $$`);
    }
    const overview = await db.server.text('describe_schema');
    expect(Buffer.byteLength(overview)).toBeLessThanOrEqual(40_000);
    expect(overview).toMatch(
      /^5005 tables and views; names only[^]*public \(4\): events paying totals users\n[^]*s4000 \(1000\): .* more\n<\/untrusted-\d+>$/,
    );
    expect(linesOf(await db.server.text('describe_schema', { search: 'reading_4321' }))).toEqual([
      's4000.measurements_4321: id int, reading_4321 int',
    ]);

    const seen = new Set();
    for (let offset = 0; !Number.isNaN(offset);) {
      const page = await db.server.text('describe_schema', { schema: 's1000', offset });
      for (const line of linesOf(page)) seen.add(line);
      offset = Number(/"offset":(\d+)/.exec(page)?.[1]);
    }
    expect(seen.size).toBe(1000);
  });
});
