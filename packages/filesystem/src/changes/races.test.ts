// Several servers, and plain programs, work on the same files at once.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { describe, expect, it } from 'vitest';
import { afterPlanning, edit, interfering, readTree, withServer, withServers } from '../../test/serve.ts';

const launchOn = (root, state) => ({ args: [root], env: { PLUGBOARD_STATE_DIR: state } });
const range = (length) => Array.from({ length }, (_, index) => index);

describe.each([
  ['one state folder', true],
  ['a state folder each', false],
])('servers with %s', (_, isShared) => {
  function launches(root, servers) {
    const shared = scratchDir();
    return range(servers).map(() => launchOn(root, isShared ? shared : scratchDir()));
  }

  it('keep the result when both get the same call', () => {
    const rounds = range(15);
    const root = scratchDir({ 'source/f': 'f', ...Object.fromEntries(rounds.map((round) => [`edit-${round}`, 'a'])) });
    return withServers(launches(root, 2), async (servers) => {
      for (const round of rounds) {
        for (const [tool, input] of [
          ['copy_file', { source: 'source', destination: `copy-${round}` }],
          ['create_directory', { path: `folder-${round}` }],
          ['edit_file', edit(`edit-${round}`, 'a', 'b')],
          ['write_file', { path: `new-${round}/f`, content: 'w' }],
        ]) {
          const answers = await Promise.all(servers.map((server) => server.call(tool, input)));
          expect(
            answers.some(({ isError }) => !isError),
            answers[0].text,
          ).toBe(true);
        }
        expect(readTree(root)).toMatchObject({
          [`copy-${round}/f`]: 'f',
          [`edit-${round}`]: 'b',
          [`new-${round}/f`]: 'w',
        });
        expect(readdirSync(root)).toContain(`folder-${round}`);
      }
    });
  });

  it('lose no edit of one file', () => {
    const root = scratchDir({
      f: range(3)
        .map((line) => `server ${line}: 0;\n`)
        .join(''),
    });
    return withServers(launches(root, 3), async (servers) => {
      const refusals = [];
      async function countTo60(server, line) {
        for (let done = 0, tries = 0; done < 60 && tries < 3000; tries++) {
          const { isError, text } = await server.call(
            'edit_file',
            edit('f', `${line}: ${done};`, `${line}: ${done + 1};`),
          );
          if (isError) refusals.push(text);
          else done++;
        }
      }
      await Promise.all(servers.map(countTo60));
      expect(readFileSync(join(root, 'f'), 'utf8')).toBe('server 0: 60;\nserver 1: 60;\nserver 2: 60;\n');
      expect(isShared ? refusals : refusals.filter((text) => !text.includes('has just changed'))).toEqual([]);
    });
  });
});

describe('beside a plain program', () => {
  const writing = (root, name, text) =>
    `fs.mkdirSync(require('path').dirname(${JSON.stringify(join(root, name))}), { recursive: true });
     fs.writeFileSync(${JSON.stringify(join(root, name))}, '${text}')`;

  it.each([
    ['write_file', { path: 'sub/new', content: 'same' }, 'sub/new'],
    ['copy_file', { source: 'a', destination: 'sub/new' }, 'sub/new'],
    ['copy_file', { source: 'dir', destination: 'new' }, 'new/a'],
    ['move_file', { source: 'a', destination: 'sub/new' }, 'sub/new'],
    ['move_file', { source: 'dir', destination: 'new' }, 'new/a'],
    ['create_directory', { path: 'new' }, 'new/a'],
    ['edit_files', { files: [edit('a', 'same', 'other'), edit('b', 'past', 'same')] }, 'b'],
  ])('%s %j neither replaces nor takes back what the program made', (tool, input, made) => {
    const root = scratchDir({ a: 'same', b: 'past', 'dir/a': 'same' });
    const before = readTree(root);
    return withServer({ args: [root], nodeArgs: afterPlanning(writing(root, made, 'same')) }, async (server) => {
      expect(await server.error(tool, input)).toContain('has just changed');
      expect(readTree(root)).toEqual({ ...before, [made]: 'same' });
      expect(await server.text('list_changes')).toContain('no change');
    });
  });

  it('notices an edit that keeps the size and the time', () => {
    const root = scratchDir({ f: 'aaa' });
    const file = JSON.stringify(join(root, 'f'));
    const disguised = `const { mtimeMs } = fs.statSync(${file});
      fs.writeFileSync(${file}, 'bbb');
      fs.utimesSync(${file}, mtimeMs / 1000, mtimeMs / 1000)`;
    return withServer({ args: [root], nodeArgs: afterPlanning(disguised) }, async (server) => {
      expect(await server.error('write_file', { path: 'f', content: 'ccc' })).toContain('has just changed');
      expect(readTree(root)).toEqual({ f: 'bbb' });
    });
  });

  it('keeps a file that an editor saves while the old one moves', () => {
    const root = scratchDir({ a: 'old' });
    const saving = `fs.unlinkSync(given[0]); ${writing(root, 'a', 'saved')}`;
    return withServer({ args: [root], nodeArgs: interfering('linkSync', /./, saving) }, async (server) => {
      await server.text('move_file', { source: 'a', destination: 'b' });
      expect(readTree(root)).toEqual({ a: 'saved', b: 'old' });
    });
  });
});
