import { expect, it } from 'vitest';
import { serving } from '../../test/serve.ts';

const fs = serving({
  'photo.png': Buffer.from('ffd8ffe000104a464946', 'hex'),
  'huge.png': Buffer.alloc(8 * 1024 * 1024),
});

it('goes by the content when the extension is wrong', async () => {
  const { content } = await fs.call('read_media_file', { path: 'photo.png' });
  expect(content[1]).toEqual({ type: 'text', text: 'Attached: image/jpeg' });
  expect(content.slice(0, 1)).toEqual([{ type: 'image', mimeType: 'image/jpeg', data: '/9j/4AAQSkZJRg==' }]);
});

it('refuses what one reply cannot carry', async () => {
  expect(await fs.error('read_media_file', { path: 'huge.png' })).toContain('8.00 MB, over the 7.00 MB');
});
