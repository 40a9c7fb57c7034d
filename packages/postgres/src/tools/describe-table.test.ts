import { expect, it } from 'vitest';
import { onEveryDatabase } from '../../test/servers.ts';

const setup = `create schema a; create schema b; create table a.twin (x int); create table b.twin (y int);
  create table a.orders (other int); create table "Mixed Case" (n int);
  create table orders (id int generated always as identity primary key, status text not null default 'new' check (status <> ''),
    note text, tags text[], doubled int generated always as (id * 2) stored);
  create table lines (order_id int references orders on delete cascade);
  create index open_orders on orders (lower(note)) where status = 'new';
  insert into orders (status, note, tags) select case when n % 10 = 0 then 'lost' else 'new' end, nullif(n % 2, 0), '{a,b}' from generate_series(1, 500) n;
  analyze orders;
  insert into lines values (7);
  create view lost as select id from orders where status = 'lost';`;

onEveryDatabase({ setup }, (db) => {
  const describeTable = (table) => db.server.text('describe_table', { table });

  it.each([
    'public.orders ~500',
    'id int not null identity -- all distinct, from 1 to 500',
    `status text not null default 'new'::text -- ~2 distinct, often new | lost`,
    'note text -- 50% null, ~1 distinct, often 1',
    'tags text[] -- ~1 distinct, often {a,b}',
    'doubled int generated as (id * 2)',
    `orders_status_check CHECK (status <> ''::text)`,
    `open_orders btree (lower(note)) WHERE (status = 'new'::text)`,
    'Referenced by:\npublic.lines FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE',
  ])('shows %s', async (expected) => {
    expect(await describeTable('orders')).toContain(expected);
  });

  it('shows values of a table with no useful statistics, and the definition of a view', async () => {
    expect(await describeTable('lines')).toMatch(/order_id int -- (such as 7|all distinct)/);
    expect(await describeTable('lost')).toMatch(/Definition:\nSELECT .*id FROM public.orders WHERE/);
  });

  it('finds a table however it is written, and asks when that is ambiguous', async () => {
    expect(await describeTable('A.Orders')).toContain('other int');
    expect(await describeTable('Mixed Case')).toContain('public."Mixed Case"');
    expect(await describeTable('public."Mixed Case"')).toContain('n int');
    expect(await db.server.error('describe_table', { table: 'twin' })).toMatch(/a.twin or b.twin/);
    expect(await db.server.error('describe_table', { table: 'line' })).toMatch(/Did you mean public.lines/);
  });

  it('offers each table as a resource, with completion', async () => {
    const { client } = db.server;
    const uri = 'postgres://tables/public/Mixed%20Case';
    expect((await client.listResources()).resources.map((resource) => resource.uri)).toContain(uri);
    expect((await client.readResource({ uri })).contents[0].text).toBe(await describeTable('"Mixed Case"'));
    const { completion } = await client.complete({
      ref: { type: 'ref/resource', uri: 'postgres://tables/{schema}/{table}' },
      argument: { name: 'table', value: 'L' },
      context: { arguments: { schema: 'public' } },
    });
    expect(completion.values).toEqual(['lines', 'lost']);
  });
});
