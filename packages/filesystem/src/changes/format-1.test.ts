// The fixture is what commit 135d1e8 left in a project and in its undo history, with the project's path as /project.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { isPosix, readTree, withServer } from '../../test/serve.ts';

const fixture = JSON.parse(readFileSync(join(import.meta.dirname, '../../test/history-format-1.json'), 'utf8'));

it.runIf(isPosix)('lists and undoes a history in format 1, whole', () => {
  const root = scratchDir(fixture.after);
  mkdirSync(join(root, 'empty'));
  const age = Date.now() * 1000 - Number.parseInt(Object.keys(fixture.history).at(-1), 10) - 60e6;
  const freshen = (name) => name.replace(/^\d{16}/, (microseconds) => Number(microseconds) + age);
  const history = Object.entries(fixture.history).map(([name, text]) => [
    join('filesystem-undo', freshen(name)),
    text.replaceAll('/project', root),
  ]);
  const env = { PLUGBOARD_STATE_DIR: scratchDir(Object.fromEntries(history)) };
  return withServer({ args: [root], env, approve: true }, async (server) => {
    const lines = (await server.text('list_changes')).replaceAll(`${root}/`, '').split('\n');
    expect(lines.map((line) => line.replace(/^\S+ \S+ |, another connection| \[another connection]/g, ''))).toEqual([
      'the write to torn.txt [unfinished]',
      'the write to huge.log [too large to undo]',
      'the deletion of old',
      'the deletion of draft.txt',
      'the copy to backup',
      'the move of a.txt to moved/a.txt',
      'the creation of empty',
      'the append to log.txt',
      'the edit of a.txt, b.txt',
      'the write to new/deep/c.txt',
      'the write to a.txt',
    ]);
    expect(await server.text('list_changes', { id: lines[8].slice(0, 10) })).toContain('-bee\n+BEE');

    expect(await server.text('undo')).toContain('interrupted');
    expect(await server.error('undo')).toContain('too large to keep');
    for (let left = lines.length - 2; left > 0; left--) await server.text('undo');
    expect(await server.error('undo')).toContain('no change');
    expect(readTree(root)).toEqual({ ...fixture.before, 'huge.log': 'small\n' });
    expect(readdirSync(root).filter((name) => ['empty', 'moved', 'new', 'backup'].includes(name))).toEqual([]);
  });
});
