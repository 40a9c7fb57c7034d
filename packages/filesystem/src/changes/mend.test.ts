import { appendFileSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { readTree, withServer } from '../../test/serve.ts';

/** After a power cut, an acknowledged write can be pending again, and the file hold any mixture. */
async function cutPowerAfterWrite(found) {
  const [root, state] = [scratchDir({ f: 'old old\n' }), scratchDir()];
  const launch = { args: [root], env: { PLUGBOARD_STATE_DIR: state } };
  await withServer(launch, (server) => server.text('write_file', { path: 'f', content: 'NEW NEW NEW\n' }));
  const history = join(state, 'filesystem-undo');
  const [name] = readdirSync(history);
  renameSync(join(history, name, 'change.json'), join(history, name, 'unfinished.json'));
  renameSync(join(history, name), join(history, 'pending', name));
  writeFileSync(join(root, 'f'), found);
  return { root, launch, pending: join(history, 'pending') };
}

const takeTurn = (server) => server.text('create_directory', { path: 'd' });

it.each([
  ['a torn file', 'NEW old\n\0\0\0\0', 'old old\n'],
  ['a torn file that was appended to', 'NEW old\nNEW\nmine\n', 'old old\nmine\n'],
  ['a whole write', 'NEW NEW NEW\n', 'NEW NEW NEW\n'],
  ["someone's later work", 'mine, mine\n', 'mine, mine\n'],
])('the next change finds %s', async (_, found, left) => {
  const { root, launch, pending } = await cutPowerAfterWrite(found);
  await withServer(launch, async (server) => {
    await takeTurn(server);
    expect(await server.text('list_changes', { path: 'f' })).toContain('[unfinished, another connection]');
  });
  expect([readTree(root), readdirSync(pending)]).toEqual([{ f: left }, []]);
});

it('leaves a torn file to a server that may touch it', async () => {
  const { root, launch } = await cutPowerAfterWrite('NEW old\n');
  for (const args of [[scratchDir()], [root, '--deny', 'f']]) await withServer({ ...launch, args }, takeTurn);
  expect(readTree(root)).toEqual({ f: 'NEW old\n' });
  await withServer(launch, takeTurn);
  expect(readTree(root)).toEqual({ f: 'old old\n' });
});

it('restores nothing from a damaged copy', async () => {
  const { root, launch, pending } = await cutPowerAfterWrite('NEW NEW NEW\n');
  appendFileSync(join(pending, readdirSync(pending)[0], '0'), 'damage');
  expect(await withServer(launch, (server) => server.error('undo', { path: 'f' }))).toContain('damaged');
  expect(readTree(root)).toEqual({ f: 'NEW NEW NEW\n' });
});

it('removes pending folders that have no whole record, but not one in a later format', async () => {
  const { launch, pending } = await cutPowerAfterWrite('NEW NEW NEW\n');
  const names = [undefined, '{"format":2,"cal', '{"format":3}'].map((record, index) => {
    const name = `${Date.now() * 1000 + index}-1-0`;
    mkdirSync(join(pending, name));
    if (record) writeFileSync(join(pending, name, 'unfinished.json'), record);
    return name;
  });
  await withServer(launch, takeTurn);
  expect(readdirSync(pending)).toEqual([names[2]]);
});
