import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { dumpFile, rowsOf, SAMPLE, withServer } from '../../test/servers.ts';

const SCRIPT = String.raw`\restrict abc
\set ON_ERROR_STOP on
\set city 'O''Fallon'
DROP DATABASE IF EXISTS shop;
CREATE DATABASE shop LOCALE 'en_US.UTF-8';
ALTER DATABASE shop SET search_path TO app, public;
\connect shop
BEGIN;
ALTER TABLE ONLY app.notes DROP CONSTRAINT notes_pkey;
DROP TABLE app.notes;
SELECT pg_catalog.lo_unlink('20000');
CREATE SCHEMA app AUTHORIZATION someone;
CREATE EXTENSION IF NOT EXISTS citext WITH SCHEMA public;
CREATE TABLE app.notes (id int, "a;b" text); /* a /* nested; */ comment's end */
ALTER TABLE app.notes OWNER TO "Some One";
GRANT SELECT ON app.notes TO reader, writer;
COMMIT;
CREATE FUNCTION app.sign_of(n int) RETURNS int LANGUAGE sql BEGIN ATOMIC SELECT CASE WHEN n < 0 THEN -1 ELSE 1 END; END;
INSERT INTO app.notes VALUES (1, 'two
\! lines;'), (2, E'it\'s;'), (3, $x$ $$; $x$), (4, :'city');
COPY app.notes (id, "a;b") FROM stdin;
5	tab\tand 'quote
6	\N
\.
\copy app.notes from stdin with csv
7,"é, ""x"""
\.
SELECT pg_catalog.set_config('search_path', '', false);
SET row_security = off;
INSERT INTO app.notes VALUES (8, 'no semicolon')`;

const ask = async (server, sql) => rowsOf(await server.text('query_db', { sql }));

it.each([
  ['as typed', SCRIPT],
  ['as Windows saves it', `\uFEFF${SCRIPT.replaceAll('\n', '\r\n')}`],
])('loads a psql script %s, and a second file after it', (_how, script) =>
  withServer([dumpFile(script), dumpFile('update notes set id = id * sign_of(id);')], async (server) => {
    const values = ['two\n\\! lines;', "it's;", ' $$; ', "O'Fallon", "tab\tand 'quote", null, 'é, "x"', 'no semicolon'];
    expect((await ask(server, 'select "a;b" from notes order by id')).flat()).toEqual(values);
    expect(await ask(server, 'show row_security')).toEqual([['on']]);
  }),
);

it.each([
  ['create table t (n int);\n\ninsert into t\nvalues (nope);', /line 4: column "nope" does not exist/],
  ['create table t (n int);\ncopy t from stdin;\n1\nx\n\\.\n', /line 4: invalid input syntax/],
  ['select 1;\nbegin;\ncreate table t (n int);', /line 2: this transaction is never committed/],
  ['create extension postgis;', /line 1: extension "postgis" is not available in the embedded.*server's URL/],
  ['--\n-- PostgreSQL database dump\n--\nselect 1;\n', /line 5: .* cut short/],
])('names the fault in dump %#', (content, expected) =>
  withServer([dumpFile(content)], async (server) => expect(await server.error('describe_schema')).toMatch(expected)),
);

it('loads a gzipped dump in the encoding that it declares', () => {
  const dump = "SET client_encoding = 'WIN1252';\ncreate table t (a text);\ncopy t from stdin;\n\x80 caf\xe9\n\\.\n";
  return withServer([dumpFile(gzipSync(Buffer.from(dump, 'latin1')))], async (server) => {
    expect(await ask(server, 'table t')).toEqual([['€ café']]);
  });
});

it('loads a UTF-16 dump, and one in the encoding that --encoding names', () => {
  const utf16 = Buffer.from("\uFEFFcreate table t (a text);\r\ninsert into t values ('茶');\r\n", 'utf16le');
  const gbk = Buffer.from("insert into t values ('\xb3\xc9\xb9\xa6');", 'latin1');
  return withServer(['--encoding', 'gbk', dumpFile(utf16), dumpFile(gbk)], async (server) => {
    expect(await ask(server, 'table t')).toEqual([['茶'], ['成功']]);
  });
});

it('runs no program that a dump names', async () => {
  const marker = join(scratchDir(), 'ran');
  const dump = dumpFile(`create table t (n text);\ndo $$ begin copy t to program 'touch ${marker}'; end $$;`);
  await withServer([dump], (server) => server.call('describe_schema'));
  expect(existsSync(marker)).toBe(false);
});

it('stops a cancelled query, and recovers from one that exhausts it', () =>
  withServer(
    [SAMPLE, dumpFile(`create function deep(n int) returns int language plpgsql as 'begin return deep(n + 1); end'`)],
    async (server) => {
      await ask(server, 'select count(*) from customers');
      const sql = 'with recursive r(n) as (select 1 union all select n from r) select count(*) from r';
      await expect(server.call('query_db', { sql }, { signal: AbortSignal.timeout(200) })).rejects.toThrow(
        /abort|timeout/i,
      );
      expect(await server.error('query_db', { sql: 'select deep(1)' })).toMatch(/stack/);
      expect(await ask(server, 'select count(*) from customers')).toEqual([['23']]);
    },
  ));

it.skipIf(!existsSync('/proc/net/tcp'))('listens on no port (needs Linux)', () =>
  withServer([SAMPLE], async (server) => {
    await ask(server, 'select 1');
    const folder = `/proc/${server.pid}/fd`;
    const inodes = readdirSync(folder).flatMap(
      (fd) => /^socket:\[(\d+)/.exec(readlinkSync(join(folder, fd)))?.[1] ?? [],
    );
    const network = ['tcp', 'tcp6']
      .filter((name) => existsSync(`/proc/net/${name}`))
      .map((name) => readFileSync(`/proc/net/${name}`, 'utf8'));
    expect(inodes.filter((inode) => network.join().includes(` ${inode} `))).toEqual([]);
  }),
);
