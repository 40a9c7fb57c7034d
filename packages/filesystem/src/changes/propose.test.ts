import { expect, it } from 'vitest';
import { serving } from '../../test/serve.ts';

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
