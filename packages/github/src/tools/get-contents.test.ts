import { expect, test } from 'vitest';
import { CART, push, SHOP } from '../../sample/shop.ts';
import { allPages, blocksOf, findCursor, range, useShop } from '../../test/harness.ts';

const { mock, github, another, pull } = await useShop();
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
    { type: 'text', text: 'Attached: image/png' },
  ]);
  expect(await github.text('get_contents', { path: 'a.bin' })).toContain('binary file of 12 bytes');
  expect((await github.client.readResource({ uri: 'repo://acme/shop/tree/main/a.bin' })).contents[0].blob).toBe(
    bytes.toString('base64'),
  );
  expect(await github.text('get_contents', { path: 'old.txt' })).toMatch(/caf\uFFFD[^]*not valid utf-8.*--encoding/);
});

test('decodes by the byte-order mark, else by --encoding', async () => {
  await put('wide.txt', Buffer.from('\uFEFF成功\n', 'utf16le'));
  await put('gbk.txt', Buffer.from('b3c9b9a6', 'hex'));
  const server = await another(['acme/shop', '--encoding', 'gbk']);
  for (const path of ['wide.txt', 'gbk.txt'])
    expect(blocksOf(await server.text('get_contents', { path }))).toEqual(['成功']);
  expect((await server.client.readResource({ uri: 'repo://acme/shop/tree/main/gbk.txt' })).contents[0].text).toBe(
    '成功',
  );
});

test('gives every line of a Chinese file once, within a budget of bytes, from its resource on', async () => {
  const text = range(300)
    .map((line) => (line % 7 ? `第${line}行：结账时总价没有扣除优惠券` : ''))
    .join('\n');
  await push(mock, 'main', { 'zh.txt': text });
  const small = await another(['acme/shop', '--max-output', '1000']);
  const pages = await allPages(small, 'get_contents', { path: 'zh.txt' });
  expect(pages.filter((page) => Buffer.byteLength(page) > 1000)).toEqual([]);
  expect(pages.flatMap(blocksOf).join('\n')).toBe(text);
  const start = (await small.client.readResource({ uri: 'repo://acme/shop/tree/HEAD/zh.txt' })).contents[0].text;
  const next = await small.text('get_contents', JSON.parse(/Next: get_contents with (.*)\]$/.exec(start)[1]));
  const twoPages = [start, next].flatMap(blocksOf).join('\n');
  expect([blocksOf(next).length, twoPages]).toEqual([1, text.slice(0, twoPages.length)]);
});

test('a file that changed between two replies starts again', async () => {
  await push(mock, 'main', { 'long.txt': range(20_000).join('\n') });
  const cursor = findCursor(await github.text('get_contents', { path: 'long.txt' }));
  await push(mock, 'main', { 'long.txt': 'short now' });
  expect(await github.text('get_contents', { path: 'long.txt', cursor })).toMatch(/short now[^]*starts again/);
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
