import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, findProgram, freePort, run, scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { clusterAt, PASSWORD, runUnprivileged, serverFolder } from '../../test/cluster.ts';
import { startLink } from '../../test/link.ts';
import { BIN, onLocalServers, rowsOf, serve, withServer } from '../../test/servers.ts';

const setup = `create table t (n int); insert into t values (1); create table u (m int); create view v as table t;
  create function f() returns int language sql as 'select n from v'`;
const SLEEPERS = `select count(*) from pg_stat_activity where wait_event = 'PgSleep'`;
const [openssl, pgbouncer] = [findProgram('openssl'), findProgram('pgbouncer')];

const ask = async (server, sql) => rowsOf(await server.text('query_db', { sql }))[0][0];
const check = async (args, env) => {
  const { stdout, stderr } = await run({ bin: BIN, args: ['--check', ...args], env });
  return stdout + stderr;
};

onLocalServers({ setup }, (db) => {
  async function expectCancelStops(server) {
    const controller = new AbortController();
    const call = server
      .call('query_db', { sql: 'select pg_sleep(25)' }, { signal: controller.signal })
      .catch(() => 'cancelled');
    await expect.poll(() => db.cluster.sql(SLEEPERS)).toEqual([['1']]);
    controller.abort();
    expect(await call).toBe('cancelled');
    await expect.poll(() => db.cluster.sql(SLEEPERS)).toEqual([['0']]);
    expect(await ask(server, 'select f()')).toBe('1');
  }

  it('stops a cancelled query in PostgreSQL', () => expectCancelStops(db.server));

  it('stops its queries when the host goes', async () => {
    const server = await serve([db.source]);
    const call = server.call('query_db', { sql: 'select pg_sleep(25)' }).catch(() => {});
    await expect.poll(() => db.cluster.sql(SLEEPERS)).toEqual([['1']]);
    await Promise.all([server.close(), call]);
    await expect.poll(() => db.cluster.sql(SLEEPERS)).toEqual([['0']]);
  });

  it('keeps many calls at once apart', async () => {
    const numbers = Array.from({ length: 20 }, (_, index) => String(index));
    await withServer([`${db.source}?application_name=many`], async (server) => {
      expect(await Promise.all(numbers.map((n) => ask(server, `select ${n} * f()`)))).toEqual(numbers);
      const [[connections]] = await db.cluster.sql(
        `select count(*) from pg_stat_activity where application_name = 'many'`,
      );
      expect(Number(connections)).toBeLessThanOrEqual(5);
    });
  });

  it('survives a restart of the database', async () => {
    const interrupted = db.server.call('query_db', { sql: 'select pg_sleep(25)' });
    await expect.poll(() => db.cluster.sql(SLEEPERS)).toEqual([['1']]);
    await db.cluster.restart();
    expect((await interrupted).text).toMatch(/connection to PostgreSQL was lost|Cannot connect/);
    expect(await ask(db.server, 'select f()')).toBe('1');
  });

  it('replaces a connection that died while it was idle', async () => {
    await ask(db.server, 'select 1');
    await db.cluster.sql(
      `select pg_terminate_backend(pid, 60000) from pg_stat_activity where application_name = 'plugboard'`,
    );
    expect(await ask(db.server, 'select f()')).toBe('1');
  });

  it('takes one round trip for a query whose functions have been judged', async () => {
    const link = await startLink(db.cluster.port);
    await withServer([db.source.replace(`:${db.cluster.port}`, `:${link.port}`)], async (server) => {
      await ask(server, 'select f(), count(*) from v');
      for (const sql of ['select f(), count(*) from v', 'select count(u.m) + f() as other from u']) {
        link.roundTrips = 0;
        await ask(server, sql);
        expect(link.roundTrips).toBe(1);
      }
    }).finally(link.close);
  });

  it('finds the database as psql does', async () => {
    const { port, folder } = db.cluster;
    const home = scratchDir({
      '.pgpass': `localhost:${port}:*:postgres:${PASSWORD}\n127.0.0.1:${port}:*:postgres:${PASSWORD}\n`,
      '.pg_service.conf': `[other]\nport=1\n[shop]\nhost=127.0.0.1\nport=${port}\nuser=postgres\n`,
    });
    chmodSync(join(home, '.pgpass'), 0o600);
    const variables = { PGHOST: '127.0.0.1', PGPORT: String(port), PGUSER: 'postgres' };
    const ways = [
      [[], { DATABASE_URL: db.source }],
      [[], { ...variables, PGPASSWORD: PASSWORD }],
      [['service=shop'], { HOME: home }],
      [[`postgres://postgres@/postgres?host=${folder}&port=${port}`], { HOME: home }],
      [
        [
          `postgres://postgres:${PASSWORD}@127.0.0.1:${await freePort()},127.0.0.1:${port}?target_session_attrs=primary`,
        ],
      ],
    ];
    for (const [args, env] of ways)
      expect(await check(args, env)).toMatch(/OK: PostgreSQL .* as postgres \(a superuser.*; 3 tables/);
    expect(await check([], variables)).toMatch(/wants a password/);
    const refused = await check([db.source.replace(PASSWORD, 'wrong-password')]);
    expect(refused).toMatch(/password authentication failed/);
    expect(refused).not.toContain('wrong-password');
  });

  it("takes the schema from an application's URL as a name", () =>
    withServer([`"${db.source}?schema=My%20-c%20App"`], async (server) => {
      expect(await ask(server, 'show search_path')).toBe('"My -c App"');
    }));

  it('refuses to go without TLS where the URL requires it', async () => {
    expect(await check([`${db.source}?sslmode=require`])).toMatch(/does not support SSL/);
    expect(await check([`${db.source}?channel_binding=require`])).toMatch(/channel_binding=require/);
  });

  it.skipIf(!openssl)('reads sslmode as psql does (needs openssl)', async () => {
    const { folder } = db.cluster;
    for (const name of ['server', 'other']) {
      const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=db.test -keyout ${name}.key -out ${name}.crt`;
      execFileSync(openssl, args.split(' '), { cwd: folder, stdio: 'ignore' });
    }
    chownSync(join(folder, 'server.key'), statSync(folder).uid, -1);
    await db.cluster.sql('alter system set ssl = on');
    await db.cluster.restart();
    const root = `sslrootcert=${folder}/server.crt`;
    const outcomes = {
      '': 't',
      'sslmode=disable': 'f',
      'sslmode=require&channel_binding=require': 't',
      [`sslmode=verify-ca&${root}`]: 't',
      [`sslmode=verify-full&${root}&host=db.test&hostaddr=127.0.0.1`]: 't',
      [`sslmode=verify-full&${root}`]: 'does not match',
      [`sslmode=require&sslrootcert=${folder}/other.crt`]: 'self-signed',
      'sslmode=verify-full': 'needs a root certificate',
    };
    for (const [query, expected] of Object.entries(outcomes)) {
      const sql = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
      const { text, isError } = await withServer([`${db.source}?${query}`], (server) =>
        server.call('query_db', { sql }),
      );
      expect(isError ? text : rowsOf(text)[0][0], query).toMatch(
        expected.length === 1 ? new RegExp(`^${expected}$`) : expected,
      );
    }
  });

  it.skipIf(!pgbouncer)(
    'works through PgBouncer in transaction mode, and leaves nothing in its sessions (needs PgBouncer)',
    async () => {
      const port = await freePort();
      const folder = serverFolder({ users: `"postgres" "${PASSWORD}"\n`, 'bouncer.ini': '' });
      writeFileSync(
        join(folder, 'bouncer.ini'),
        `[databases]\npostgres = host=127.0.0.1 port=${db.cluster.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 2
server_round_robin = 1\npidfile = pid\nlogfile = log\n`,
      );
      await runUnprivileged(pgbouncer, ['-d', 'bouncer.ini'], folder);
      const pid = await eventually(async () => Number(/\d+/.exec(readFileSync(join(folder, 'pid'), 'utf8'))[0]));
      await withServer([db.source.replace(`:${db.cluster.port}`, `:${port}`)], async (server) => {
        const numbers = Array.from({ length: 12 }, (_, index) => String(index));
        expect(await Promise.all(numbers.map((n) => ask(server, `select ${n} * f()`)))).toEqual(numbers);
        expect(await server.error('query_db', { sql: 'select 1 / 0' })).toMatch(/division/);
        expect(await server.error('query_db', { sql: 'select pg_advisory_lock(1)' })).toMatch(/^Refused/);
        expect(await server.text('describe_schema')).toContain('public.v view');
        await expectCancelStops(server);
        const other = await clusterAt(port).connect();
        for (const _ of [1, 2]) {
          const { rows } = await other.query(
            `select count(*), current_setting('statement_timeout') as timeout from pg_prepared_statements`,
          );
          expect(rows).toEqual([{ count: '0', timeout: '0' }]);
        }
        await other.end();
      }).finally(() => process.kill(pid, 'SIGKILL'));
    },
  );

  it('prints a role that reads what was chosen and no more', async () => {
    await db.cluster.sql('create schema "Sales"; create table "Sales".deals (n int)');
    const { stdout } = await run({ bin: BIN, args: ['--print-role', 'Sales,public.t', db.source] });
    await db.cluster.sql(
      `${stdout}\nalter role plugboard_reader password '${PASSWORD}'; create table "Sales".later (n int)`,
    );
    await withServer([db.cluster.url('postgres', 'plugboard_reader')], async (server) => {
      expect((await server.text('describe_schema')).match(/^\S+\.\w+(?=:| ~)/gm)).toEqual([
        '"Sales".deals',
        '"Sales".later',
        'public.t',
      ]);
      expect(await server.error('query_db', { sql: 'table u' })).toMatch(/permission denied/);
    });
  });
});
