// What the model reads from every tool, resource and prompt, on the sample.
import { expect, it } from 'vitest';
import { SAMPLE, withServer } from '../../test/servers.ts';

const CALLS = [
  ['query_db', { sql: 'select id, name, city from customers order by id' }],
  ['query_db', { sql: 'select * from orders where id > $1 order by id', params: [10], limit: 3, offset: 3 }],
  ['query_db', { sql: String.raw`select null a, '' b, 'NULL' c, e'x\ty' d` }],
  ['query_db', { sql: 'select * from orders where false' }],
  ['query_db', { sql: 'select * from orders', offset: 500 }],
  ['query_db', { sql: 'show datestyle' }],
  ['query_db', { sql: 'select nme from customers' }],
  ['query_db', { sql: 'select * from customer' }],
  ['query_db', { sql: 'selec 1' }],
  ['query_db', { sql: 'delete from orders' }],
  ['query_db', { sql: `select pg_read_file('PG_VERSION')` }],
  ['describe_schema', {}],
  ['describe_schema', { search: 'price' }],
  ['describe_schema', { search: 'nothing like it' }],
  ['describe_schema', { schema: 'publik' }],
  ['describe_schema', { offset: 50 }],
  ['describe_table', { table: 'orders' }],
  ['describe_table', { table: 'order_totals' }],
  ['describe_table', { table: 'order' }],
  ['explain_query', { sql: 'select * from order_totals where order_id = $1', params: [7] }],
  ['explain_query', { sql: 'show all' }],
  ['explain_query', { sql: 'table orders', indexes: ['create index on orders (placed)'] }],
  ['check_health', {}],
  ['check_health', { check: 'sequences' }],
];

const CUT_CALLS = [
  ['query_db', { sql: 'select * from customers order by id' }],
  ['query_db', { sql: `select repeat('茶', 500) as long, 7 as short` }],
  ['query_db', { sql: 'table pg_class' }],
  ['describe_schema', {}],
  ['describe_schema', { offset: 0 }],
  ['describe_table', { table: 'orders' }],
  ['explain_query', { sql: 'table order_totals' }],
  ['check_health', {}],
];

async function transcribe(server, calls) {
  const replies = [];
  for (const [tool, input] of calls) {
    const { text, isError } = await server.call(tool, input);
    replies.push([`${tool} ${JSON.stringify(input)}${isError ? ' (error)' : ''}`, text]);
  }
  const uri = 'postgres://tables/public/products';
  replies.push([uri, (await server.client.readResource({ uri })).contents[0].text]);
  for (const [name, input] of [
    ['explore_database', { question: 'Who buys most?' }],
    ['tune_query', { sql: 'table orders' }],
  ]) {
    const { messages } = await server.client.getPrompt({ name, arguments: input });
    replies.push([`prompt ${name}`, messages.map(({ content }) => content.text).join('\n')]);
  }
  return replies.map(([title, text]) => `=== ${title}\n${text.replace(/untrusted-\d+/g, 'untrusted')}\n`).join('\n');
}

it('gives the replies in its snapshot', async () => {
  const whole = await withServer([SAMPLE], (server) => transcribe(server, CALLS));
  const cut = await withServer(['--max-output', '400', SAMPLE], (server) => transcribe(server, CUT_CALLS));
  await expect(`${whole}\n##### With --max-output 400\n\n${cut}`).toMatchFileSnapshot('replies.snapshot.txt');
});
