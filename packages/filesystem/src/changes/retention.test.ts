import { existsSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { readTree, withServer } from '../../test/serve.ts';

/** A folder's name gives its age and size, so a test can change either without waiting or writing a gigabyte. */
function relabelOnlyChange(state, relabel) {
  const history = join(state, 'filesystem-undo');
  const [name] = readdirSync(history).filter((one) => one !== 'pending');
  const [microseconds, pid, bytes] = name.split('-').map(Number);
  const label = { microseconds, pid, bytes, ...relabel };
  renameSync(join(history, name), join(history, Object.values(label).join('-')));
}

async function deleteThesis(relabel) {
  const [root, state] = [scratchDir({ 'thesis.txt': 'years of work' }), scratchDir()];
  const launch = { args: [root], env: { PLUGBOARD_STATE_DIR: state } };
  await withServer({ ...launch, approve: true }, (server) => server.text('delete_file', { path: 'thesis.txt' }));
  relabelOnlyChange(state, relabel);
  return { root, launch };
}

it('keeps a deleted file through 1,300 small changes', async () => {
  const { root, launch } = await deleteThesis();
  await withServer(launch, async (server) => {
    for (let index = 0; index < 1300; index++) await server.text('write_file', { path: 'f', content: `${index}` });
    await server.text('undo', { path: 'thesis.txt' });
  });
  expect(readTree(root)['thesis.txt']).toBe('years of work');
}, 180_000);

it('asks before it evicts a recent copy, and names it first in the question and the reply', async () => {
  const { root, launch } = await deleteThesis({ bytes: 2 ** 30 });
  const notice = `The undo history is full, so this drops the copies that undo needs for the deletion of ${join(root, 'thesis.txt')}.`;
  const write = ['write_file', { path: 'f', content: '' }];
  expect(await withServer(launch, (server) => server.error(...write))).toContain(`\n\n${notice}\nCreate`);
  await withServer({ ...launch, args: [root, '--approve', 'none'] }, async (server) => {
    expect(await server.text(...write)).toBe(`${notice}\nSuccessfully wrote to f`);
    expect(await server.error('undo', { path: 'thesis.txt' })).toContain('no change');
  });
});

it('does not name an evicted copy from other directories', async () => {
  const { launch } = await deleteThesis({ bytes: 2 ** 30 });
  const refusal = await withServer({ ...launch, args: [scratchDir()] }, (server) =>
    server.error('create_directory', { path: 'd' }),
  );
  expect(refusal).toContain('undo needs for 1 recent change made elsewhere.');
});

it.each([
  ['fills the history', { bytes: 2 ** 30 }],
  ['is past the age limit', { microseconds: (Date.now() - 31 * 86_400_000) * 1000 }],
])('never evicts the change that it undoes, even one that %s', async (_, relabel) => {
  const { root, launch } = await deleteThesis(relabel);
  await withServer(launch, (server) => server.text('undo', { path: 'thesis.txt' }));
  expect(existsSync(join(root, 'thesis.txt'))).toBe(true);
});
