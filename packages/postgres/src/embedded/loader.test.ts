import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Loader } from './loader.ts';
import { Script } from './script.ts';

/** These faults are found before anything reaches the database, so one that accepts everything will do. */
const load = (text) => new Loader(() => ({ isIdle: true })).load(text);

it.each([
  ['\\! touch x', /\\! command is not run/],
  ['\\i other.sql', /Give that file as another argument/],
  ['\\ir other.sql', /Give that file as another argument/],
  ['\\o out.txt', /not run/],
  ['\\set x `id`', /not run/],
  ['\\echo hi \\! id', /not run/],
  ["\\copy t from 'data.csv'", /not run/],
  ["copy t from '/etc/hosts';", /may not COPY with a file/],
  ["copy t from program 'id';", /may not COPY with a file/],
  ["select 'drop table t' \\gexec", /\\gexec interrupts/],
  ["select 'unclosed;", /never closes/],
  ['/* unclosed', /never closes/],
  ['copy t from stdin;\n1\n', /no closing/],
])('stops at %s, and names its line', (text, message) => {
  expect(() => load(`select 1;\n${text}`)).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringMatching(message) }),
  );
});

it('stops where a script fills a second database', () => {
  expect(() => load('\\c a\ncreate table t ();\n\\c b\ncreate table u ();')).toThrow(
    expect.objectContaining({ line: 4, message: expect.stringMatching(/second database/) }),
  );
});

it('splits statements whatever their strings hold', () => {
  const text = fc.string({ unit: fc.constantFrom(...`';"\\\n-/*$a:(`) });
  const splits = (values) => {
    const statements = values.map((value) => `select '${value.replaceAll("'", "''")}'`);
    expect([...new Script(statements.join(';\n')).readItems()].map(({ sql }) => sql)).toEqual(statements);
  };
  fc.assert(fc.property(fc.array(text), splits), { seed: 1 });
});
