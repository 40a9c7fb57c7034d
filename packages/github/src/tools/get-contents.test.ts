import { expect, test } from 'vitest';
import { CART, push, SHOP } from '../../sample/shop.ts';
import { allPages, blocksOf, range, useShop } from '../../test/harness.ts';

const { mock, github, pull } = await useShop();
const put = (path, bytes) =>
  mock.api('PUT', `${SHOP}/contents/${path}`, { message: 'Add', content: bytes.toString('base64') });

test('sends a file as text, exactly', async () => {
  const { content, text } = await github.call('get_contents', { path: '/src/cart.ts' });
  expect([content.map(({ type }) => type), blocksOf(text)]).toEqual([['text'], [CART.trimEnd()]]);
});

test('takes the ref, path and lines from a URL, though the branch has a slash', async () => {
  const text = await github.text('get_contents', { repo: `${mock.url}/acme/shop/blob/fix/discount/src/cart.ts#L4-L5` });
  expect(text).toMatch(/^File of 6 lines, lines 4-5\n/);
  expect(blocksOf(text)).toEqual(['  const discount = 0.9;\n  return sum * discount;']);
  expect(await github.error('get_contents', { path: 'src/cart.ts', startLine: 9 })).toContain('has 5 lines');
});

test('an error names the ref that was tried, or a broken character', async () => {
  expect(await github.error('list_commits', { ref: 'nope' })).toMatch(/404.*commits at nope.*contents=read/);
  expect(await github.error('get_contents', { ref: 'a\uD800' })).toContain('half of a character');
});

test('reads an odd name, and flags hidden characters in code without changing it', async () => {
  await push(mock, 'main', { 'a b/#1?ü+{x}.txt': 'if (a\u202E) <!-- b -->' });
  expect(await github.text('get_contents', { path: 'a b/#1?ü+{x}.txt' })).toMatch(
    /holds hidden characters\]\n.*\nif \(a\u202E\) <!-- b -->\n/,
  );
});

test('reads a file over 1 MB through the raw media type', async () => {
  await push(mock, 'main', { 'big.txt': range(200_000).join('\n') });
  const pages = await allPages(github, 'get_contents', { path: 'big.txt', startLine: 180_001 });
  expect(pages.flatMap(blocksOf).join('\n')).toBe(range(200_000).slice(180_000).join('\n'));
  expect(pages.at(-1)).toMatch(/^File of 200000 lines, lines \d+-200000/);
});

test('gives an image as one, and describes other bytes', async () => {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d', 'hex');
  await put('a.PNG', bytes);
  await put('a.bin', bytes);
  await put('old.txt', Buffer.from('café', 'latin1'));
  expect((await github.call('get_contents', { path: 'a.PNG' })).content).toEqual([
    { type: 'image', mimeType: 'image/png', data: bytes.toString('base64') },
  ]);
  expect(await github.text('get_contents', { path: 'a.bin' })).toContain('binary file of 12 bytes');
  expect((await github.client.readResource({ uri: 'repo://acme/shop/tree/main/a.bin' })).contents[0].blob).toBe(
    bytes.toString('base64'),
  );
  expect(await github.text('get_contents', { path: 'old.txt' })).toContain('not UTF-8');
});

test('lists all of a folder past 1,000 entries, and says when a tree is truncated', async () => {
  await push(mock, 'main', Object.fromEntries(range(1100).map((index) => [`many/${index}`, 'x'])));
  expect(await github.text('get_contents', { path: 'many' })).toMatch(/^1100 entries/);
  mock.on(`GET ${SHOP}/git/trees/.*`, async (_, forward) => ({ json: { ...(await forward()).json, truncated: true } }));
  expect(await github.text('get_contents', { recursive: true })).toContain('GitHub truncated this tree');
});

test('get_repository gives an overview, even of an empty repository', async () => {
  expect(await github.text('get_repository')).toMatch(
    /acme\/shop: public[^]*labels: bug, enhancement[^]*files: README.md, scripts\/, src\/[^]*# shop/,
  );
  mock.on(`GET ${SHOP}/commits`, { status: 409, json: { message: 'Git Repository is empty.' } });
  expect(await github.text('get_repository')).toContain('no commits yet');
});

test('history, a commit, a comparison, branches and releases', async () => {
  const short = pull.sha.slice(0, 10);
  await mock.api('POST', `${SHOP}/releases`, { tag_name: 'v1.0', name: 'First', body: 'Now with carts.' });
  expect(await github.text('list_commits', { ref: 'fix/discount', path: 'src/cart.ts' })).toMatch(
    new RegExp(`^2 commits\n.*\n${short} `),
  );
  expect(await github.text('get_diff', { repo: `${mock.url}/acme/shop/commit/${pull.sha}` })).toMatch(
    /^Commit[^]*5\+ {2}return sum \* discount/,
  );
  expect(await github.text('get_diff', { base: 'main', ref: 'fix/discount' })).toMatch(
    /^1 commit ahead and 0 behind[^]*=== src\/cart.ts/,
  );
  expect(await github.text('list_refs', { kind: 'branches' })).toContain(`fix/discount ${short}`);
  expect(await github.text('list_refs', { kind: 'releases' })).toContain('v1.0 First');
  expect(await github.text('list_refs', { kind: 'tags' })).toMatch(/^\d tag/);
  expect(await github.text('get_release', { tag: 'v1.0' })).toContain('Now with carts.');
});

test('a comparison says when GitHub stops at 300 files, and a commit pages past them', async () => {
  const sha = await push(mock, 'wide', Object.fromEntries(range(320).map((index) => [`w/${index}`, 'x'])));
  expect(await github.text('get_diff', { base: 'main', ref: 'wide' })).toContain('only the first 300 files');
  expect((await allPages(github, 'get_diff', { ref: sha })).join('\n').match(/^=== /gm)).toHaveLength(320);
});
