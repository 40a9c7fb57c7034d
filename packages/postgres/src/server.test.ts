import { run, toolListTokens } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { BIN, dumpFile, linesOf, nextArguments, SAMPLE, withServer } from '../test/servers.ts';

it('lists its tools within 900 tokens, and says how to give a source when it has none', () =>
  withServer([], async (server) => {
    expect(await toolListTokens(server.client)).toBeLessThanOrEqual(900);
    expect(await server.error('describe_schema')).toMatch(/No database was given.*URL.*\.sql.*DATABASE_URL/);
  }));

it('answers on the sample over HTTP, and offers its prompts', () =>
  withServer(
    [SAMPLE],
    async (server) => {
      expect(await server.text('query_db', { sql: 'select id, name, city from customers order by id' })).toMatch(
        /^23 rows:/,
      );
      const prompt = async (name, input) =>
        (await server.client.getPrompt({ name, arguments: input })).messages[0].content.text;
      expect(await prompt('explore_database', { question: 'Who buys most?' })).toMatch(
        /Who buys most\?[^]*public.customers ~23/,
      );
      expect(await prompt('tune_query', { sql: 'table orders' })).toMatch(/table orders[^]*explain_query/);
    },
    { transport: 'http' },
  ));

it('takes blank optional arguments as absent', () =>
  withServer([SAMPLE], async (server) => {
    for (const [tool, required, optional] of [
      ['query_db', { sql: 'table products' }, ['params', 'limit', 'offset']],
      ['describe_schema', {}, ['search', 'schema', 'offset']],
      ['describe_table', { table: 'orders' }, ['offset']],
      ['explain_query', { sql: 'table products' }, ['params', 'analyze', 'indexes', 'offset']],
      ['check_health', {}, ['check', 'offset']],
    ]) {
      const blanks = Object.fromEntries(optional.map((name) => [name, '']));
      expect(await server.text(tool, { ...required, ...blanks })).toBe(await server.text(tool, required));
    }
  }));

it('gives every line of a listing once by its notices, in Chinese too', async () => {
  const columns = Array.from({ length: 12 }, (_, index) => `"第${index}列  名称" int`).join(', ');
  const tables = Array.from({ length: 9 }, (_, index) => `create table "订单${index}" (${columns});`);
  const dump = dumpFile(tables.join('\n'));
  const calls = [
    ['describe_schema', { search: '订单', offset: 0 }],
    ['describe_table', { table: '订单0' }],
  ];
  async function readAll(server, budget) {
    const lines = [];
    for (const [tool, input] of calls) {
      for (let next = {}; next;) {
        const text = await server.text(tool, { ...input, ...next });
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
        lines.push(...linesOf(text));
        next = nextArguments(text);
      }
    }
    return lines;
  }
  const whole = await withServer([dump], (server) => readAll(server, 40_000));
  expect(whole).toContain('"第11列  名称" int');
  expect(await withServer(['--max-output', '600', dump], (server) => readAll(server, 600))).toEqual(whole);
});

it.each([
  [['mysql://127.0.0.1/shop'], /must start with postgres:/],
  [['me:hunter2@127.0.0.1/shop'], /must start with postgres:/],
  [['<postgres://me:hunter2@127.0.0.1/shop>'], /must start with postgres:/],
  [['Data Source=127.0.0.1;PWD=hunter2'], /must start with postgres:/],
  [['postgres://127.0.0.1:1/shop', SAMPLE], /one URL, or one or more/],
  [['--query-timeout', 'soon', SAMPLE], /whole number/],
  [['missing.sql'], /Cannot load .*missing.sql: ENOENT/],
])('refuses the command line %j', async (args, expected) => {
  const { code, stderr } = await run({ bin: BIN, args: ['--check', ...args] });
  expect(stderr).toMatch(expected);
  expect(stderr).not.toContain('hunter2');
  expect(code).toBeGreaterThan(0);
});
