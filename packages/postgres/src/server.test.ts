import { run, toolListTokens } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { BIN, SAMPLE, withServer } from '../test/servers.ts';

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

it.each([
  [['mysql://127.0.0.1/shop'], /must start with postgres:/],
  [['me:hunter2@127.0.0.1/shop'], /must start with postgres:/],
  [['<postgres://me:hunter2@127.0.0.1/shop>'], /must start with postgres:/],
  [['postgres://127.0.0.1:1/shop', SAMPLE], /one URL, or one or more/],
  [['--query-timeout', 'soon', SAMPLE], /whole number/],
  [['missing.sql'], /Cannot load .*missing.sql: ENOENT/],
])('refuses the command line %j', async (args, expected) => {
  const { code, stderr } = await run({ bin: BIN, args: ['--check', ...args] });
  expect(stderr).toMatch(expected);
  expect(stderr).not.toContain('hunter2');
  expect(code).toBeGreaterThan(0);
});
