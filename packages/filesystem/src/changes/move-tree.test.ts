import { closeSync, existsSync, openSync, readdirSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { describe, expect, it } from 'vitest';
import { farDir, hasSecondFilesystem, interfering, readTree, snapshot, withServer } from '../../test/serve.ts';

const FILES = { 'dir/a': 'a\n', 'dir/sub/b': 'b\n' };

describe.runIf(hasSecondFilesystem).each(['move_file', 'delete_file'])('%s across filesystems', (tool) => {
  function prepare() {
    const [root, far] = [scratchDir(FILES), farDir()];
    const isMove = tool === 'move_file';
    const env = { PLUGBOARD_STATE_DIR: isMove ? scratchDir() : far };
    const input = isMove ? { source: 'dir', destination: join(far, 'dir') } : { path: 'dir' };
    return { root, far, input, launch: { args: isMove ? [root, far] : [root], env, approve: true } };
  }

  it.each(['sub/new', 'a'])('is refused if %s is written during the copy', (name) => {
    const { root, input, launch } = prepare();
    const nodeArgs = interfering('mkdirSync', /\.tmp.sub$/, `fs.appendFileSync('${root}/dir/${name}', 'mine')`);
    return withServer({ ...launch, nodeArgs }, async (server) => {
      expect(await server.error(tool, input)).toContain('has just changed');
      expect(readTree(root)).toEqual({ ...FILES, [`dir/${name}`]: `${FILES[`dir/${name}`] ?? ''}mine` });
    });
  });

  it('is refused if a program inside the folder writes once it is set aside', () => {
    const { root, input, launch } = prepare();
    const nodeArgs = interfering('renameSync', /aside/, `fs.appendFileSync(given[1] + '/a', 'mine')`);
    return withServer({ ...launch, nodeArgs }, async (server) => {
      expect(await server.error(tool, input)).toContain('has just changed');
      expect(readTree(root)).toEqual({ ...FILES, 'dir/a': 'a\nmine' });
    });
  });

  it('leaves what is written during the removal, and says so', () => {
    const { root, far, input, launch } = prepare();
    const nodeArgs = interfering('unlinkSync', /aside/, `fs.appendFileSync(given[0].replace('sub/b', 'a'), 'mine')`);
    return withServer({ ...launch, nodeArgs }, async (server) => {
      expect(await server.text(tool, input)).toContain(`stays in ${root}/dir`);
      expect(readTree(root)).toEqual({ 'dir/a': 'a\nmine' });
      expect(Object.values(readTree(far))).toContain('b\n');
    });
  });

  it('is refused while a program has a file open for writing', async () => {
    const { root, input, launch } = prepare();
    const descriptor = openSync(join(root, 'dir/a'), 'a');
    await withServer(launch, async (server) => {
      expect(await server.error(tool, input)).toContain(`${root}/dir/a open for writing`);
      writeSync(descriptor, 'mine');
      closeSync(descriptor);
      await server.text(tool, input);
      await server.text('undo');
    });
    expect(readTree(root)).toEqual({ ...FILES, 'dir/a': 'a\nmine' });
  });

  it.each([
    ['the copy', 'mkdirSync', /\.tmp.sub$/],
    ['setting aside', 'renameSync', /aside/],
    ['publishing', 'renameSync', /\d\.tmp /],
    ['the removal', 'unlinkSync', /aside/],
  ])('is undone after a kill during %s', async (_, call, pattern) => {
    const { root, far, input, launch } = prepare();
    const before = snapshot(root);
    const nodeArgs = interfering(call, pattern, `process.kill(process.pid, 'SIGKILL')`);
    await expect(withServer({ ...launch, nodeArgs }, (server) => server.call(tool, input))).rejects.toThrow('closed');
    expect(await withServer(launch, (server) => server.text('undo'))).toContain('interrupted');
    expect([snapshot(root), existsSync(join(far, 'dir'))]).toEqual([before, false]);
    expect(readdirSync(far, { recursive: true }).filter((name) => name.includes('.tmp'))).toEqual([]);
  });
});
