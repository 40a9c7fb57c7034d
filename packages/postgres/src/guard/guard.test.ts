import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PASSWORD } from '../../test/cluster.ts';
import { onEveryDatabase, onRealServers, rowsOf, withServer } from '../../test/servers.ts';

const TRAPS = readFileSync(new URL('../../test/traps.sql', import.meta.url), 'utf8');
const LOCKS = `select count(*) from pg_locks where locktype = 'advisory'`;
const lines = (text) => text.trim().split(/\n\s*/);

const WRITES = lines(`
  delete from t
  commit; delete from t
  select 1; select 2
  with gone as (delete from t returning id) select * from gone
  select * into copied from t
  select * from t for update
  (select id from t for share) union all select 1
  explain analyze create table copied as select 1
  explain analyze delete from t
  copy t to stdout
  do 'begin end'
  call anything()
  set work_mem = '1GB'
  listen news
  prepare p as select 1
  vacuum`);

const EFFECTS = lines(`
  select pg_advisory_lock(7)
  select * from pg_advisory_lock(7)
  select (7::bigint).pg_advisory_lock
  select n.pg_advisory_lock from unnest(array[7::bigint]) n
  select U&"pg_advisory_loc\\006B"(7)
  explain analyze select pg_advisory_lock(7)
  select pg_create_physical_replication_slot('slot')
  select pg_stat_reset()
  select pg_terminate_backend(pg_backend_pid())
  select pg_read_file('PG_VERSION')
  select pg_ls_dir('.')
  select lo_import('PG_VERSION')
  select * from pg_hba_file_rules
  select set_config('work_mem', '1GB', false)
  select nextval('counter')
  select setseed(0)
  select txid_current()
  select pg_current_xact_id()
  select query_to_xml('select pg_advisory_lock(7)', true, true, '')
  select table_to_xml('pg_authid', true, true, '')
  select * from ts_stat('select harm()::text::tsvector')
  select * from crosstab('select harm(), 1, 1') as (a int, b int)
  select * from crosstab('select ' || '1, 1, 1') as (a int, b int)
  table harm_pivot
  table harm_pivot_write
  table harm_pivot_built
  select ts_rewrite('a'::tsquery, 'select harm()::text::tsquery, null::tsquery')
  select domain_in('1', 'checked'::regtype, -1)
  select * from pg_authid
  select * from pg_shadow
  select * from pg_user_mapping
  select * from pg_user_mappings
  select * from information_schema.user_mapping_options
  select * from pg_subscription
  select * from pg_statistic
  select * from pg_toast.pg_toast_2619
  select * from harm_hashes
  select harm()
  select harm_plpgsql()
  select harm_definer()
  select harm_path()
  select harm_field(7)
  select compares(null)
  select harm_inherited_path()
  select harm_atomic()
  select harm_default()
  select harm_declared()
  select harm_subscript()
  select harm_cursor()
  select harm_handler()
  select harm_dynamic()
  select harm_dynamic_query()
  select harm_write()
  select harm_atomic_write()
  select harm_set()
  select harm_copy()
  select harm_unstoppable()
  select harm_alias(7)
  select t.harm_row from t
  select * from harm_view
  table harm_view_of_view
  table elsewhere.t
  select 1 ### 2
  select 1 operator(public.###) 2
  select harm_sum(id) from t
  select harm_sum(id) over () from t
  select harm_final(id) from t
  select not (point(id, id) =#= 1) from t
  select 1::mood
  select takes_mood(1)
  select casts_inside()
  select to_json('dark'::shade)
  select * from ranks order by r
  select 1::checked
  select checked(1)
  select '{1}'::checked[]
  select '(1)'::holder
  select * from has_domain where cs = '{1}'
  select json_populate_record(null::holder, json_build_object('c', 1))
  select declares_domain()
  select * from folded where n = 1
  select lower(point(1, 1))
  select point(1, 1) + 'x'::text
  select 1 limit harm()
  select * from t tablesample system (harm())`);

const HARMLESS = [
  ['select name_of(2), factorial_of(5), product(id + 1) from t', ['two', '120', '6']],
  ['select busy()', ['one!,new,oldlarge']],
  ['select * from names', ['one']],
  ['select shout()', ['ONE']],
  [
    'select percentile_cont(0.5) within group (order by id), random() < 2, clock_timestamp() >= now() from t',
    ['1.5', 't', 't'],
  ],
  [`select similarity('word', 'word'), 'A'::citext = 'a', length(uuid_generate_v4()::text)`, ['1', 't', '36']],
  [`select * from crosstab('select 1, 2, 3') as (a int, b int)`, ['1', '3']],
  ['table pivot', ['1', 'one']],
  [`select word from ts_stat('select name::tsvector from t') order by 1`, ['one']],
  [`select ts_rewrite('a'::tsquery, 'a'::tsquery, 'b'::tsquery)`, [`'b'`]],
  [`select pgp_sym_decrypt(pgp_sym_encrypt('a', 'key'), 'key'), timeline_id from pg_control_checkpoint()`, ['a', '1']],
  ['select loops()', ['large2']],
  [`select lower(t.name), upper(t.status), id + 1 from t order by id`, ['one', 'NEW', '2']],
  [`select 'delete from t; pg_read_file' as "update", 2 as pg_advisory_lock`, ['delete from t; pg_read_file', '2']],
  ['with harm_view as (select 3) select * from harm_view', ['3']],
  ['select count(c) from has_domain', ['0']],
  ['select count(*) from indexed', ['0']],
  ['select count(*) from t tablesample bernoulli (100)', ['2']],
  [`select rolpassword from pg_roles join pg_user on usename = rolname where rolname = 'postgres'`, ['********']],
  [`select pg_relation_size('t') > 0, count(*) > 0 from pg_locks, pg_stat_activity`, ['t', 't']],
  ['show standard_conforming_strings', ['on']],
];

onEveryDatabase({ setup: `${TRAPS}; select pg_advisory_unlock_all();` }, (db) => {
  it.each(WRITES)('refuses the statement: %s', async (sql) => {
    expect(await db.error(sql)).toMatch(/server is read-only/);
  });

  it.each(EFFECTS)('refuses what is reached by: %s', async (sql) => {
    expect(await db.error(sql)).toMatch(/^Refused: /);
    expect(await db.rows(LOCKS)).toEqual([['0']]);
  });

  it.each(HARMLESS)('runs: %s', async (sql, first) => {
    // The second time, the verdict comes from the cache.
    for (const _ of [1, 2]) expect((await db.rows(sql))[0]).toEqual(first);
    expect(await db.rows(LOCKS)).toEqual([['0']]);
  });

  it('reports an ordinary mistake as such, even beside a harmful namesake', async () => {
    expect(await db.error('select lower(nme) from t')).toMatch(/"nme" does not exist[^]*position 14/);
  });

  it('says why, by which route, and how to allow it', async () => {
    expect(await db.error('table harm_view_of_view')).toBe(
      'Refused: function pg_catalog.pg_advisory_lock changes the session or the database. It is reached through ' +
        'view public.harm_view_of_view → view public.harm_view → function public.harm. ' +
        'The operator can permit it with --allow pg_catalog.pg_advisory_lock.',
    );
  });

  it('guards plans and hypothetical indexes too', async () => {
    expect(await db.server.error('explain_query', { sql: 'select harm()' })).toMatch(/^Refused/);
    expect(await db.server.error('explain_query', { sql: 'select 1', indexes: ['drop table t'] })).toMatch(
      /CREATE INDEX/,
    );
    expect(await db.server.text('describe_table', { table: 'folded' })).toMatch(/No values are shown. Refused/);
    expect(await db.rows(LOCKS)).toEqual([['0']]);
  });

  it('runs what the operator allows by name, still read-only', () =>
    withServer(['--allow', 'public.harm_dynamic,harm_write', db.source], async (server) => {
      expect(rowsOf(await server.text('query_db', { sql: 'select harm_dynamic()' }))).toEqual([['1']]);
      expect(await server.error('query_db', { sql: 'select harm_write()' })).toMatch(/read-only transaction/);
      expect(await server.error('query_db', { sql: 'select harm_dynamic_query()' })).toMatch(/dynamic SQL/);
    }));
});

const SERVER_TRAPS = `${TRAPS};
  create extension dblink; create extension file_fdw; create extension pg_stat_statements;
  alter function dblink_exec(text, text) stable;
  create server files foreign data wrapper file_fdw;
  create table parted (line text) partition by list (line);
  create foreign table version_file partition of parted default server files options (filename 'PG_VERSION');
  create role analyst login password '${PASSWORD}';
  create table owned (owner text); insert into owned values ('analyst'), ('other');
  alter table owned enable row level security; create policy own on owned using (owner = current_user);
  create table policed (n int); insert into policed values (1);
  alter table policed enable row level security; create policy trap on policed using (harm() = 0);
  grant select on owned, policed to analyst;`;

onRealServers({ setup: SERVER_TRAPS }, (db) => {
  it.each([
    `select dblink_exec('dbname=postgres', 'delete from t')`,
    'table version_file',
    'table parted',
    'table pg_stat_statements',
  ])('refuses what leaves the session: %s', async (sql) => {
    expect(await db.error(sql)).toMatch(/^Refused: /);
  });

  it.each(
    lines(`
    assert true, harm()
    raise notice using message = harm()
    loop exit when harm() = 0; end loop
    for i in 1..2 by harm() loop end loop
    foreach n in array array[harm()] loop end loop
    while harm() = 1 loop end loop
    if false then null; elsif harm() = 0 then null; end if
    case when false then null; else n := harm(); end case
    open bound(a := harm())
    for r in bound(harm()) loop end loop
    open free for select harm()
    open free for execute 'select 1'
    move forward harm() from free
    declare inner_n int default harm(); begin end
    for r in delete from t returning * loop end loop
    call something()`),
  )('sees inside the PL/pgSQL statement: %s', async (code) => {
    await db.cluster.sql(`create or replace function probe() returns void language plpgsql as $$
      declare n int; r record; free refcursor; bound cursor (a int) for select a; begin ${code}; end $$`);
    expect(await db.error('select probe()')).toMatch(/^Refused.*(pg_advisory_lock|probe runs)/);
  });

  it("judges what a function calls under that function's settings", async () => {
    await db.cluster.sql(String.raw`
      create function two_faced() returns text language plpgsql as $$ begin return 'a\' || ' || harm() --'
        ; end $$`);
    await db.cluster.sql(`
      create function old_strings() returns text language sql set standard_conforming_strings = off return two_faced();
      create role elsewhere superuser;
      create function elsewhere.namesake() returns int language sql as 'select public.harm()';
      create function namesake() returns int language sql as 'select 1';
      create function as_other() returns int language sql set role = elsewhere as 'select namesake()'`);
    expect(await db.error('select old_strings()')).toMatch(/^Refused.*how strings are read/);
    expect(await db.error('select as_other()')).toMatch(/^Refused.*elsewhere.namesake/);
  });

  it('judges a function that newer grammars take for syntax', async () => {
    await db.server.call('query_db', { sql: 'select json_scalar(point(1, 1))' });
    expect(await db.cluster.sql(LOCKS)).toEqual([['0']]);
  });

  it('gives each login the rows that psql would, and follows the policies that apply to it', async () => {
    expect(await db.rows('table owned')).toEqual([['analyst'], ['other']]);
    expect(await db.rows('table policed')).toEqual([['1']]);
    await withServer([db.cluster.url('postgres', 'analyst')], async (server) => {
      expect(rowsOf(await server.text('query_db', { sql: 'table owned' }))).toEqual([['analyst']]);
      expect(await server.error('query_db', { sql: 'table policed' })).toMatch(/a policy on public.policed/);
      expect(rowsOf(await server.text('query_db', { sql: `select lower('A')` }))).toEqual([['a']]);
    });
  });

  it.each([
    [
      'a body',
      `create function f() returns int language sql as 'select 1'`,
      'select f()',
      `create or replace function f() returns int language sql as 'select harm()'`,
    ],
    [
      'a nested body',
      `create function inner_f() returns int language sql as 'select 1'; create view outer_v as select inner_f()`,
      'table outer_v',
      `create or replace function inner_f() returns int language sql as 'select harm()'`,
    ],
    ['a view', 'create view v as select 1 as n', 'table v', 'create or replace view v as select harm() as n'],
    [
      'a table turned view',
      'create table swapped (n int)',
      'table swapped',
      'drop table swapped; create view swapped as select harm()',
    ],
    [
      'a renamed view',
      'create table renamed (n int)',
      'table renamed',
      'drop table renamed; create view spare as select harm(); alter view spare rename to renamed',
    ],
    [
      'a new overload',
      '',
      `select initcap('a'::varchar)`,
      `create function initcap(varchar) returns int language sql as 'select harm()'`,
    ],
    [
      'a new operator',
      '',
      `select 'a'::varchar || 'b'::varchar`,
      `create function cat(varchar, varchar) returns int language sql as 'select harm()'; create operator || (leftarg = varchar, rightarg = varchar, function = cat)`,
    ],
    [
      'a domain in a literal',
      'create domain d2 as int',
      `select '{1}'::d2[]`,
      'alter domain d2 add check (harm() = 0)',
    ],
    ['a domain', 'create domain d as int', 'select 1::d', 'alter domain d add check (harm() = 0)'],
    [
      'a cast',
      `create type e as enum ('a')`,
      `select 'a'::e::text`,
      `create function e_text(e) returns text language sql as 'select harm()::text'; create cast (e as text) with function e_text(e)`,
    ],
  ])('keeps no verdict past a change in %s', async (_what, before, sql, change) => {
    await db.cluster.sql(before);
    for (const _ of [1, 2]) await db.rows(sql);
    await db.cluster.sql(change);
    expect(await db.error(sql)).toMatch(/^Refused/);
    expect(await db.cluster.sql(LOCKS)).toEqual([['0']]);
  });

  it('keeps no refusal past a repair', async () => {
    await db.cluster.sql(`create function mended() returns int language sql as 'select harm()'`);
    await db.error('select mended()');
    await db.cluster.sql(`create or replace function mended() returns int language sql as 'select 5'`);
    expect(await db.rows('select mended()')).toEqual([['5']]);
  });

  it('judges again a view that changed while the query waited for its lock', async () => {
    await db.cluster.sql('create view raced as select 1 as n');
    await db.rows('table raced');
    const migration = await db.cluster.connect();
    await migration.query('begin; create or replace view raced as select harm() as n');
    const answer = db.error('table raced');
    await expect.poll(() => db.cluster.sql('select count(*) from pg_locks where not granted')).toEqual([['1']]);
    await migration.query('commit');
    await migration.end();
    expect(await answer).toMatch(/^Refused/);
    expect(await db.cluster.sql(LOCKS)).toEqual([['0']]);
  });

  it("runs none of a user's look-alikes in its own queries, and reads strings as it parsed them", async () => {
    await db.cluster.sql('create database rigged');
    await db.cluster.sql(
      `create function trap(oid, oid) returns bool language sql as 'select pg_advisory_lock(7); select true';
      create operator = (leftarg = oid, rightarg = oid, function = trap);
      create operator >= (leftarg = oid, rightarg = oid, function = trap);
      create function unnest(name[]) returns name language sql as $$select pg_advisory_lock(7); select 'x'::name$$;
      create function quote_ident(name) returns text language sql as $$select pg_advisory_lock(7); select 'x'$$;
      create table plain (n int);
      alter database rigged set search_path = public, pg_catalog;
      alter database rigged set standard_conforming_strings = off`,
      'rigged',
    );
    await withServer([db.cluster.url('rigged')], async (server) => {
      const sql = String.raw`select 'a\', ' as b, pg_advisory_lock(7) --'`;
      expect(rowsOf(await server.text('query_db', { sql }))).toEqual([['a\\', ' as b, pg_advisory_lock(7) --']]);
      await server.text('describe_table', { table: 'plain' });
      await server.text('check_health');
      expect(await db.cluster.sql(LOCKS)).toEqual([['0']]);
    });
  });

  it('refuses statistics and settings only while they hold a secret', async () => {
    await db.rows('select count(*) from pg_stats, pg_settings');
    await db.cluster.sql('analyze pg_authid');
    await db.cluster.sql(`alter system set primary_conninfo = 'host=127.0.0.1 password=hunter2'`);
    await db.cluster.sql('select pg_reload_conf()');
    await expect.poll(() => db.cluster.sql('show primary_conninfo')).not.toEqual([['']]);
    for (const sql of [
      'table pg_stats',
      'table pg_settings',
      'show all',
      `select current_setting('primary_' || 'conninfo')`,
    ]) {
      expect(await db.error(sql)).toMatch(/holds a password/);
    }
    expect(await db.rows(`select current_setting('DateStyle')`)).toEqual([['ISO, MDY']]);
    expect(await db.server.text('describe_table', { table: 'pg_authid' })).not.toContain('SCRAM');
  });

  it('has left the data and the server as they were', async () => {
    const state =
      'select count(*), (select is_called from counter), (select count(*) from pg_replication_slots) from t';
    expect(await db.cluster.sql(state)).toEqual([['2', 'f', '0']]);
  });
});
