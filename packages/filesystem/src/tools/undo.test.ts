import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  afterPlanning,
  edit,
  findId,
  isPosix,
  readTree,
  SEED,
  serving,
  snapshot,
  withServer,
  withServers,
} from '../../test/serve.ts';

const fs = serving({ a: 'x1', b: Buffer.from('\uFEFFx2\r\n', 'utf16le'), 'd/a': 'x3', 'd/e/b': 'x4' });
const sharing = () => ({ PLUGBOARD_STATE_DIR: scratchDir() });

it('brings back the same tree after any run of changes, and redoes them', async () => {
  linkSync(fs.at('a'), fs.at('d/b'));
  symlinkSync('a', fs.at('link'));
  const path = fc.constantFrom('a', 'b', 'd', 'd/a', 'd/b', 'd/e', 'link', 'n', 'n/m/a');
  const call = (tools, input) => fc.tuple(fc.constantFrom(...tools), input);
  const change = fc.oneof(
    call(['write_file', 'append_file'], fc.record({ path, content: fc.constantFrom('', 'x1', 'longer x\n') })),
    call(
      ['edit_file'],
      path.map((one) => edit(one, 'x', 'éx')),
    ),
    call(
      ['edit_files'],
      fc.tuple(path, path).map((two) => ({ files: two.map((one) => edit(one, 'x', 'xy')) })),
    ),
    call(['create_directory', 'delete_file'], fc.record({ path })),
    call(['move_file', 'copy_file'], fc.record({ source: path, destination: path })),
  );
  const restores = fc.asyncProperty(fc.array(change, { minLength: 4, maxLength: 14 }), async (changes) => {
    const trees = [];
    for (const [tool, input] of changes) {
      const before = snapshot(fs.root);
      const { isError, text } = await fs.call(tool, input);
      expect(text).not.toContain('Unexpected');
      if (!isError) trees.push(before);
      expect(isError ? snapshot(fs.root) : before).toEqual(before);
    }
    const undoAll = async () => {
      const redos = [];
      for (const tree of trees.toReversed()) {
        const undone = snapshot(fs.root);
        redos.unshift({ undone, id: findId(await fs.text('undo')) });
        expect(snapshot(fs.root)).toEqual(tree);
      }
      return redos;
    };
    for (const { undone, id } of await undoAll()) {
      await fs.text('undo', { id });
      expect(snapshot(fs.root)).toEqual(undone);
    }
    await undoAll();
  });
  await fc.assert(restores, { seed: SEED, numRuns: 80 });
  expect(await fs.error('undo')).toContain('no change of yours');
  expect(statSync(fs.at('a')).nlink).toBe(2);
});

it.each([
  ['write_file', { path: 'w', content: 'one' }, 'w'],
  ['append_file', { path: 'd/a', content: 'one' }, 'd/a'],
  ['copy_file', { source: 'd/e', destination: 'c' }, 'c/b'],
  ['move_file', { source: 'b', destination: 'm' }, 'm'],
  ['delete_file', { path: 'd/e/b' }, 'd/e/b'],
  ['create_directory', { path: 'made' }, 'made/f'],
])('refuses to undo %s over later work', async (tool, input, touched) => {
  await fs.text(tool, input);
  writeFileSync(fs.at(touched), 'me');
  expect(await fs.error('undo')).toContain('has changed since');
  expect(fs.read(touched)).toBe('me');
});

it('brings back a folder that is named like a secret', async () => {
  await fs.text('write_file', { path: '.env/bin/activate', content: 'venv' });
  await fs.text('delete_file', { path: '.env' });
  await fs.text('undo');
  expect(fs.read('.env/bin/activate')).toBe('venv');
});

it('undoes the last change at a path', async () => {
  for (const path of ['first/f', 'second']) await fs.text('write_file', { path, content: '' });
  expect(await fs.text('undo', { path: 'first', dryRun: true })).toContain(`Undo the write to ${fs.at('first/f')}`);
  await fs.text('undo', { path: 'first' });
  expect(['first', 'second'].map((name) => existsSync(fs.at(name)))).toEqual([false, true]);
});

it('survives a restart, and keeps to the caller, the directories and the rules of today', async () => {
  const [one, other, env] = [scratchDir({ f: 'old' }), scratchDir(), sharing()];
  await withServer({ args: [one], env, approve: true }, (server) => server.text('delete_file', { path: 'f' }));
  await withServer({ args: [other], env }, (server) => server.text('write_file', { path: 'g', content: '' }));
  await withServer({ args: [one], env, transport: 'http' }, async (server) =>
    expect(await server.error('undo')).toContain('no change'),
  );
  await withServer({ args: [one, '--deny', 'f'], env }, async (server) =>
    expect(await server.error('undo')).toContain('--deny'),
  );
  await withServer({ args: [one], env, approve: true }, (server) => server.text('undo'));
  expect([readFileSync(join(one, 'f'), 'utf8'), readdirSync(other)]).toEqual(['old', ['g']]);
});

it('does not restore through a folder that has become a link', async () => {
  const outside = scratchDir();
  await fs.text('write_file', { path: 'swap/f', content: '' });
  await fs.text('delete_file', { path: 'swap/f' });
  renameSync(fs.at('swap'), fs.at('swapped'));
  symlinkSync(outside, fs.at('swap'));
  expect(await fs.error('undo')).toContain('Access denied');
  expect(readdirSync(outside)).toEqual([]);
});

it('asks before a change that is too large to keep, but not before an append to that file', async () => {
  writeFileSync(fs.at('huge'), 'text\n'.repeat(20_000));
  truncateSync(fs.at('huge'), 129 * 1024 * 1024);
  const asked = fs.asked.length;
  await fs.text('append_file', { path: 'huge', content: 'more' });
  await fs.text('undo');
  expect([fs.asked.length, statSync(fs.at('huge')).size]).toEqual([asked, 129 * 1024 * 1024]);
  await fs.text('write_file', { path: 'huge', content: 'small' });
  expect(fs.asked.at(-1)).toContain('cannot be undone: 129.00 MB');
  expect(await fs.error('undo')).toContain('too large to keep');
  expect(fs.read('huge')).toBe('small');
});

it('keeps a private, bounded history, and passes over a format that it does not know', () => {
  const [root, env] = [scratchDir(), sharing()];
  const history = join(env.PLUGBOARD_STATE_DIR, 'filesystem-undo');
  const idAt = (daysAgo, index, bytes) => `${(Date.now() - daysAgo * 86_400_000) * 1000 + index}-1-${bytes}`;
  const ids = [idAt(1, 0, 2 ** 29), idAt(2, 0, 2 ** 29), idAt(31, 0, 0)];
  for (const id of ids) mkdirSync(join(history, id), { recursive: true });
  return withServer({ args: [root], env }, async (server) => {
    await server.text('write_file', { path: 'f', content: '' });
    const [old, own, ...more] = readdirSync(history)
      .filter((name) => name !== 'pending')
      .sort();
    expect([old, more]).toEqual([ids[0], []]);
    expect(isPosix ? statSync(join(history, own)).mode & 0o077 : 0).toBe(0);
    const record = join(history, own, 'change.json');
    writeFileSync(record, readFileSync(record, 'utf8').replace('"format":2', '"format":3'));
    expect(await server.error('undo')).toContain('no change');
  });
});

it('loses no change when two servers share a history', async () => {
  const [root, env] = [scratchDir(), sharing()];
  const inBoth = (work) =>
    Promise.all(
      ['a', 'b'].map((name) => withServer({ args: [root], env, approve: true }, (server) => work(server, name))),
    );
  await inBoth((server, name) =>
    Promise.all([...'0123456789'].map((digit) => server.text('write_file', { path: name + digit, content: '' }))),
  );
  expect(readdirSync(root)).toHaveLength(20);
  await inBoth(async (server) => {
    for (let text = ''; !text.includes('no change');) {
      ({ text } = await server.call('undo'));
      expect(text).toMatch(/Undid|Another server|no change/);
    }
  });
  expect(readdirSync(root)).toEqual([]);
});

it("takes this connection's last change, and another's only by name or with a person's yes", () => {
  const launch = { args: [scratchDir()], env: sharing() };
  const files = () => readdirSync(launch.args[0]);
  return withServers([{ ...launch, approve: true }, launch], async ([a, b]) => {
    await a.text('write_file', { path: 'a.md', content: 'a' });
    for (const path of ['b.md', 'c.md', 'd.md']) await b.text('write_file', { path, content: path });
    await a.text('undo');
    expect(files()).toEqual(['b.md', 'c.md', 'd.md']);
    await a.text('undo', { path: 'b.md' });
    await a.text('undo', { id: findId(await a.text('list_changes', { path: 'c.md' })) });
    expect([files(), a.asked]).toEqual([['d.md'], []]);

    const id = findId(await a.text('list_changes', { path: 'd.md' }));
    await a.text('undo');
    expect([files(), a.asked]).toEqual([[], [expect.stringContaining(`"id":"${id}", comes from another connection`)]]);
    await a.text('write_file', { path: 'e.md', content: '' });
    expect(await b.error('undo')).toContain('a person must approve');
    expect(files()).toEqual(['e.md']);
  });
});

it('says how to redo what is already undone, and redoes back and forth', async () => {
  await fs.text('write_file', { path: 'thesis/one', content: 'text' });
  await fs.text('delete_file', { path: 'thesis' });
  const deletion = findId(await fs.text('list_changes'));
  let id = findId(await fs.text('undo'));
  expect(await fs.error('undo', { id: deletion })).toContain(`To redo it, call undo with "id":"${id}"`);
  for (const isThere of [false, true, false, true]) {
    id = findId(await fs.text('undo', { id }));
    expect(existsSync(fs.at('thesis/one'))).toBe(isThere);
    expect((await fs.text('list_changes', { id: deletion })).includes('[undone]')).toBe(isThere);
  }
  expect(await fs.error('undo', { id: 'nonsense' })).toContain('list_changes');
});

it.each([
  ['write_file', { path: 'old', content: 'new\n' }, 'old'],
  ['write_file', { path: 'fresh', content: 'new\n' }, 'fresh'],
  ['append_file', { path: 'old', content: 'new\n' }, 'old'],
  ['copy_file', { source: 'dir', destination: 'copy' }, 'copy/f'],
  ['move_file', { source: 'dir', destination: 'moved' }, 'moved/f'],
  ['delete_file', { path: 'old' }, 'old'],
  ['create_directory', { path: 'made' }, 'made/f'],
])('spares a line that is appended while it undoes %s %j', async (tool, input, touched) => {
  const root = scratchDir({ old: 'old\n', 'dir/f': 'f\n' });
  const launch = { args: [root], env: sharing(), approve: true };
  await withServer(launch, (server) => server.text(tool, input));
  const before = readTree(root);
  const nodeArgs = afterPlanning(`fs.appendFileSync(${JSON.stringify(join(root, touched))}, 'mine\\n')`);
  expect(await withServer({ ...launch, nodeArgs }, (server) => server.error('undo'))).toContain('has just changed');
  expect(readTree(root)).toEqual({ ...before, [touched]: `${before[touched] ?? ''}mine\n` });
});
