import { expect, it } from 'vitest';
import { numbered, serving } from '../../test/serve.ts';

const fs = serving({ 'a.log': numbered(9000), 'b.log': numbered(9000), 'small.txt': 'whole' });

it('shares the budget, so that a large file crowds out no other', async () => {
  const text = await fs.text('read_multiple_files', { paths: ['a.log', 'b.log', 'smal.txt', 'small.txt'] });
  const [a, b, missing, small] = text.split('\n---\n');
  for (const large of [a, b])
    expect(large).toMatch(/line 1500\n[^]*Next: read_text_file with {"path":".\.log","startLine":\d+}]\n$/);
  expect(missing).toMatch(/^smal.txt: Error - ENOENT.*Did you mean/);
  expect(small).toBe('small.txt:\nwhole\n');
});

it('says how many paths it had no room for', async () => {
  const text = await fs.text('read_multiple_files', { paths: Array(200).fill('a.log') });
  expect(text.split('a.log:\n').length - 1 + Number(/last (\d+) of the paths/.exec(text)[1])).toBe(200);
});
