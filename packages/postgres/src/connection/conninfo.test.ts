import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readConnectionString } from './conninfo.ts';
import { resolveSettings } from './settings.ts';

it.each([
  ['postgresql://', {}],
  [
    'postgres://u:p%40ss@h:1/d%20b?sslmode=require',
    { user: 'u', password: 'p@ss', host: 'h', port: '1', dbname: 'd b', sslmode: 'require' },
  ],
  ['postgres://u:p#s+s@[::1]/d', { user: 'u', password: 'p#s+s', host: '::1', dbname: 'd' }],
  ['postgres://a:1,b/d', { host: 'a,b', port: '1,', dbname: 'd' }],
  ['postgres://%2Frun%2Fpg/d', { host: '/run/pg', dbname: 'd' }],
  ['postgres:///d?host=/run/pg&options=-c%20a%3Db', { host: '/run/pg', dbname: 'd', options: '-c a=b' }],
  [String.raw`host = h password='it\'s  so' dbname=d`, { host: 'h', password: "it's  so", dbname: 'd' }],
  ...[
    '"postgres://u@h/d"',
    "psql 'postgresql://u@h/d'",
    'export DATABASE_URL="postgres://u@h/d"\r\n',
    'postgresql+psycopg2://u@h/d',
    'jdbc:postgresql://h/d?user=u&ssl=false',
    'postgresql://u@h/d?schema=public&pgbouncer=true&connection_limit=1',
  ].map((text) => [text, { user: 'u', host: 'h', dbname: 'd' }]),
  ['postgres://?sslmode=no-verify', { sslmode: 'require' }],
  ['postgres://?ssl=true', { sslmode: 'require' }],
  ['postgres://?sslmode=verify-full&ssl=true', { sslmode: 'verify-full' }],
  ['jdbc:postgresql://?currentSchema=a,b', { options: '-c search_path=a,b' }],
])('reads %s', (text, expected) => {
  expect(readConnectionString(text)).toEqual(expected);
});

it('reads back any encoded password', () => {
  const roundTrip = (password) =>
    readConnectionString(`postgres://u:${encodeURIComponent(password)}@h/d`).password === password;
  fc.assert(fc.property(fc.string({ minLength: 1, unit: 'grapheme' }), roundTrip), { seed: 1 });
});

it.each([
  'postgres://u:se/cret@h/d',
  'postgres://u:12/cret@h/d',
  'postgres://u:se%cret@h/d',
  "host=h password='secret",
  'mysql://u:secret@h',
  'Host=h;Username=u;Password=secret',
])('refuses %s without quoting it', (text) => {
  expect(() => readConnectionString(text)).toThrow(/^The connection string is malformed(?!.*cret)/);
});

it('prefers what is given to the environment, and never ignores a demand that it cannot meet', () => {
  const settings = resolveSettings({ host: 'a,b' }, { PGHOST: 'c', PGPORT: '7', PGUSER: 'u' });
  expect(settings).toMatchObject({
    user: 'u',
    database: 'u',
    endpoints: [
      { host: 'a', port: 7 },
      { host: 'b', port: 7 },
    ],
  });
  expect(() => resolveSettings({ sslmod: 'require' }, {})).toThrow(/Did you mean sslmode/);
  expect(() => resolveSettings({ sslmode: 'required' }, {})).toThrow(/Use one of/);
  expect(() => resolveSettings({ connect_timeout: '5s' }, {})).toThrow(/whole number/);
  expect(() => resolveSettings({}, { PGGSSENCMODE: 'require' })).toThrow(/not supported/);
});
