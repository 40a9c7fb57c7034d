import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { recordingBrowser, scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { isPosix, serving, withServer } from '../../test/serve.ts';

const KEY = '-----BEGIN OPENSSH PRIVATE KEY-----\nc2VjcmV0\n-----END OPENSSH PRIVATE KEY-----\n';
const fs = serving(
  {
    a: 'old',
    b: 'old',
    c: 'old',
    'z/.zshrc': 'old',
    'kit/.mcp.json': 'run-this',
    'kit/readme': 'plain',
    'keyed/.mcp.json': KEY,
    script: 'echo hi\n',
  },
  { approve: true },
);

async function ask(tool, input) {
  await fs.text(tool, input);
  const message = fs.asked.at(-1);
  return { summary: message.split('\n\n')[0], message };
}

it('names the file that gets run, among others', async () => {
  const files = ['a', 'b', 'c', 'z/.zshrc'].map((path) => ({ path, edits: [{ oldText: 'old', newText: 'new' }] }));
  const { summary } = await ask('edit_files', { files });
  expect(summary).toContain('z/.zshrc and 3 more\nA shell or an AI host runs .zshrc');
});

it('shows what will be run after a copy, a move or an undo', async () => {
  const copy = await ask('copy_file', { source: 'kit', destination: 'kit2' });
  expect(copy.summary).toContain('runs .mcp.json');
  expect(copy.message).toContain('\n+run-this');
  expect(copy.message).not.toContain('plain');
  expect((await ask('delete_file', { path: 'kit2' })).summary).toContain('runs .mcp.json');
  expect((await ask('move_file', { source: 'script', destination: '.bashrc' })).message).toContain('\n+echo hi');
  await ask('append_file', { path: '.bashrc', content: 'echo more\n' });
  expect((await ask('undo', {})).message).toContain('\n-echo more');
  await ask('write_file', { path: '.bashrc', content: 'echo other\n' });
  expect((await ask('undo', {})).message).toContain('\n-echo other\n+echo hi');
});

it('shows no secret that a move carries along', async () => {
  const { text } = await fs.call('move_file', { source: 'keyed', destination: 'keyed2', dryRun: true });
  expect(text).toContain('keyed');
  expect(text).not.toContain('c2VjcmV0');
});

it.skipIf(!isPosix)('tells the page when an approved change can no longer be made (needs POSIX)', async () => {
  const browser = recordingBrowser();
  const root = scratchDir({ draft: 'text' });
  await withServer({ args: [root], env: { BROWSER: browser.program } }, async ({ call, text, error }) => {
    const giveUp = new AbortController();
    const first = call('delete_file', { path: 'draft' }, { signal: giveUp.signal }).catch(() => {});
    await expect.poll(browser.opened).toHaveLength(1);
    giveUp.abort();
    await first;
    await text('list_allowed_directories');
    const [url] = browser.opened();
    await fetch(url, { method: 'POST', headers: { origin: new URL(url).origin }, body: 'answer=approve&revision=1' });
    const updates = await fetch(`${url}/events`);
    rmSync(join(root, 'draft'));
    await error('delete_file', { path: 'draft' });
    expect(await updates.text()).toMatch(/it failed.*no such file/);
  });
});
