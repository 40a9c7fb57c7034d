import { expect, it } from 'vitest';
import { linesOf, nextArguments, onEveryDatabase, onRealServers, rowsOf, withServer } from '../../test/servers.ts';

const setup = `create table numbers as select n, 'row ' || n as label from generate_series(1, 1000) n;
  create table "Orders" ("createdAt" date); create schema sales; create table sales.invoices (total int);`;

onEveryDatabase({ setup, launch: { env: { TZ: 'Asia/Tokyo', LANG: 'de_DE.UTF-8' } } }, (db) => {
  it.each([
    [`date '2024-03-01'`, '2024-03-01'],
    [`timestamp '2024-03-01 00:30:00.123456'`, '2024-03-01 00:30:00.123456'],
    [`timestamptz '2024-03-01 00:30+02'`, '2024-02-29 22:30:00+00'],
    [`'NaN'::float8`, 'NaN'],
    [`'infinity'::timestamp`, 'infinity'],
    [`0.1::float8 + 0.2`, '0.30000000000000004'],
    [`'{1.10,NULL,99999999999999999999.1}'::numeric[]`, '{1.10,NULL,99999999999999999999.1}'],
    [String.raw`'\x00ff'::bytea`, String.raw`\x00ff`],
    [`interval '1 month -2 days 03:00'`, '1 mon -2 days +03:00:00'],
    [`'{"n": 9007199254740993}'::jsonb`, '{"n": 9007199254740993}'],
    [`'é😀'`, 'é😀'],
  ])("gives %s in PostgreSQL's own text", async (value, text) => {
    expect(await db.rows(`select ${value}`)).toEqual([[text]]);
  });

  it('keeps NULL, the empty string, the word NULL and columns of one name apart', async () => {
    const sql = String.raw`select null a, '' a, 'NULL' a, '"NULL"' a, e'x\ty\n' a, ' ' a`;
    const text = await db.server.text('query_db', { sql });
    expect(text).toMatch(/^1 row:\n<untrusted-/);
    expect(linesOf(text)).toEqual([
      'a\ta\ta\ta\ta\ta',
      ['NULL', '""', '"NULL"', '"\\"NULL\\""', '"x\\ty\\n"', '" "'].join('\t'),
    ]);
  });

  it.each([
    '-- é, a comment\nselect n from numbers',
    'with every as (select n from numbers) select * from every',
    'select n from numbers order by n fetch first 500 rows only',
    'values (1), (2), (3)',
    'table numbers',
    `select 'é' from numbers; -- done`,
    'select n from numbers -- no semicolon',
    '; select n from numbers;;',
    'explain analyze select * from numbers order by label',
    'show all',
  ])('runs and caps: %s', async (sql) => {
    expect(await db.server.text('query_db', { sql, limit: 2 })).toMatch(/^2 rows:[^]*"offset":2/);
  });

  it('reads every system view, except those that show secrets or files', async () => {
    const views = await db.rows(`select oid::regclass from pg_class where relkind = 'v' and oid < 16384`, {
      limit: 1000,
    });
    const refused = [];
    for (const [view] of views) {
      const { text } = await db.server.call('query_db', { sql: `select from ${view} limit 0` });
      if (text.startsWith('Refused')) refused.push(view);
    }
    expect(views.length).toBeGreaterThan(100);
    expect(refused.filter((view) => !/user_mapping|_file_|pg_shadow/.test(view))).toEqual([]);
  });

  it('shows the columns of an empty result', async () => {
    expect(await db.server.text('query_db', { sql: 'select * from numbers where false' })).toMatch(
      /^0 rows:\n.*\nn\tlabel\n/,
    );
  });

  it('takes parameters as values, never as SQL', async () => {
    const params = [`'; delete from numbers; --`, 7, true, null];
    expect(await db.rows('select $1::text, $2::int, $3::bool, $4::text', { params })).toEqual([
      [params[0], '7', 't', null],
    ]);
    expect(await db.error('select $1::int')).toMatch(/one value in params/);
    expect(await db.error('select $1::int8', { params: [2 ** 60] })).toMatch(/lost digits/);
    expect(await db.error('select 1 = any($1)', { params: [[1, 2]] })).toMatch(/as a string.*\{1,2\}/);
    expect(await db.rows('select 1 = any($1)', { params: ['{1,2}'] })).toEqual([['t']]);
  });

  it.each([
    [
      'select n,\n  lable from numbers',
      /HINT: Perhaps.*\nNearest names: label\nLINE 2: {3}lable from numbers\n {10}\^ position 13/,
    ],
    ['select * from orders', /Nearest names: public."Orders"/],
    ['select createdAt from "Orders"', /Nearest names: "createdAt"/],
    ['select * from invoice', /Nearest names: sales.invoices/],
    [`select date_trunk('day', now())`, /Nearest names: date_trunc\(text, /],
    [`select 'é😀' frm numbers`, /syntax error at or near "numbers"\n.*\n +\^ position 17/],
    ['select * from numbers where label = "row 1"', /text goes in 'single' ones/],
    ['SHOW TABLES;', /Use describe_schema/],
    ['\\d numbers', /Use describe_schema/],
    [`select 'postgres://me:hunter2@host/' || nope`, /LINE 1: select 'postgres:\/\/me:hunter2@host/],
    ['select 1 / 0', /^division by zero \(22012\)$/],
    ['  -- nothing', /holds no statement/],
    ['select 1\0; delete from numbers', /NUL/],
    [`select ${'('.repeat(20_000)}1${')'.repeat(20_000)}`, /memory exhausted|stack depth/],
    [`select '${'x'.repeat(1_000_000)}'`, /1000000 characters/],
  ])('explains error %#, and goes on', async (sql, expected) => {
    expect(await db.error(sql)).toMatch(expected);
    expect(await db.rows('select 1')).toEqual([['1']]);
  });

  it('pages through every row once within a small budget, and cuts only a row too long alone', () =>
    withServer(['--max-output', '200', '--structured', db.source], async (server) => {
      const seen = [];
      for (let offset = 0; offset !== undefined;) {
        const { text, structuredContent } = await server.call('query_db', {
          sql: 'select * from numbers where n <= 60 order by n',
          offset,
        });
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(200);
        expect(structuredContent.rows).toEqual(rowsOf(text));
        seen.push(...rowsOf(text).map(([n]) => Number(n)));
        offset = structuredContent.nextOffset;
        expect(/"offset":(\d+)/.exec(text)?.[1]).toBe(offset?.toString());
      }
      expect(seen).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));

      const long = await server.call('query_db', { sql: `select repeat('é', 5000) as a, 7 as b` });
      expect(long.text).toMatch(/"é+"…\[10000 bytes\]\t7\n.*\n.*substr\(\)\.$/);
      expect(long.structuredContent.cut).toEqual([{ row: 0, column: 0, bytes: 10_000 }]);
      expect(await server.error('query_db', { sql: 'table pg_class' })).toMatch(/Ask for fewer columns/);
      for (const [tool, input] of [
        ['describe_schema'],
        ['describe_table', { table: 'pg_class' }],
        ['check_health'],
        ['explain_query', { sql: 'table pg_tables' }],
      ]) {
        expect(await server.text(tool, input)).toMatch(/(<\/untrusted-\d+>|"offset":\d+\}\])$/);
      }
    }));

  it('pages Chinese rows once each, with text and data alike and within the budget', () =>
    withServer(['--max-output', '1000', '--structured', db.source], async (server) => {
      const sql = `select n, repeat('茶', n) from numbers where n <= 90 order by n`;
      const seen = [];
      for (let next = {}; next;) {
        const { text, structuredContent } = await server.call('query_db', { sql, ...next });
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1000);
        expect(Buffer.byteLength(JSON.stringify(structuredContent))).toBeLessThanOrEqual(1000);
        expect(structuredContent.rows).toEqual(rowsOf(text));
        seen.push(...rowsOf(text));
        next = nextArguments(text);
      }
      expect(seen).toEqual(Array.from({ length: 90 }, (_, index) => [String(index + 1), '茶'.repeat(index + 1)]));
    }));

  it('pages the rows of a SHOW', async () => {
    const firstFour = await db.rows('show all', { limit: 4 });
    expect(await db.rows('show all', { limit: 2, offset: 2 })).toEqual(firstFour.slice(2));
  });

  it('cuts a long value, gives the rows before one that is too large to hold, and refuses that', async () => {
    expect(await db.server.text('query_db', { sql: `select repeat('x', 15000000), 7` })).toMatch(
      /x"…\[15000000 bytes\]\t7\n/,
    );
    const sql = `select repeat('x', size) from unnest(array[1, 2, 20000000, 3]) size`;
    expect(await db.server.text('query_db', { sql })).toMatch(/^2 rows:[^]*"offset":2/);
    expect(await db.error(sql, { offset: 2 })).toMatch(/over 16 MB.*substr/);
    expect(await db.rows(sql, { offset: 3 })).toEqual([['xxx']]);
  });

  it('stops a query at its time limit, and answers the next', async () => {
    const endless = 'with recursive r(n) as (select 1 union all select n + 1 from r) select count(*) from r';
    let next;
    // The limit holds for the next query too, so where the machine is too busy for it, a longer one is tried.
    for (const seconds of ['1', '4', '16']) {
      next = await withServer(['--query-timeout', seconds, db.source], async (server) => {
        expect(await server.error('query_db', { sql: endless })).toContain(`limit of ${seconds} s (--query-timeout)`);
        return server.call('query_db', { sql: 'select count(*) from numbers' });
      });
      if (!next.text.includes('--query-timeout')) break;
    }
    expect(rowsOf(next.text)).toEqual([['1000']]);
  }, 300_000);
});

onRealServers({ setup }, (db) => {
  it(
    'refuses a 550 MB cell without holding it, and answers the next query',
    () =>
      withServer(
        ['--query-timeout', '600', db.source],
        async (server) => {
          const sql = `select repeat(repeat('x', 1000), 550000), 7`;
          expect(await server.error('query_db', { sql })).toMatch(/over 16 MB.*substr/);
          expect(rowsOf(await server.text('query_db', { sql: 'select 1' }))).toEqual([['1']]);
        },
        { nodeArgs: ['--max-old-space-size=100'] },
      ),
    300_000,
  );

  it('hangs up on rows that it will not show, and shortens a huge error', async () => {
    const text = await db.server.text('query_db', { sql: `select n, repeat(label, 300000) from numbers` });
    expect(text).toMatch(/^1 row:[^]*"offset":1/);
    for (const size of [2_000_000, 20_000_000])
      expect((await db.error(`select repeat('x', ${size})::int`)).length).toBeLessThan(1100);
  });

  it("writes dates and floats one way whatever the database's settings, and keeps a shorter timeout", async () => {
    await db.cluster.sql('create database german');
    await db.cluster
      .sql(`alter database german set datestyle = 'German'; alter database german set extra_float_digits = -3;
      alter database german set statement_timeout = '5min'; alter database german set timezone = 'Europe/Berlin'`);
    await withServer(['--query-timeout', '600', db.cluster.url('german')], async (server) => {
      const sql = `select date '01.03.2024', 1 / 3::float8, current_setting('statement_timeout'), timestamptz '2024-03-01 00:00Z'`;
      expect(rowsOf(await server.text('query_db', { sql }))).toEqual([
        ['2024-03-01', '0.3333333333333333', '5min', '2024-03-01 01:00:00+01'],
      ]);
    });
  });
});
