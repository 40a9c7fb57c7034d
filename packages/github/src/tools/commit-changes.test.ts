import { expect, test } from 'vitest';
import { CART, push, SHOP } from '../../sample/shop.ts';
import { range, useShop } from '../../test/harness.ts';

const { mock, github, another, writes } = await useShop();
const commit = (files, rest) => ({ branch: 'work/a', message: 'Tidy', files, ...rest });
const edit = (path, oldText, newText) => ({ path, edits: [{ oldText, newText }] });
const rename = edit('src/cart.ts', 'function total', 'function sum');
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452fffe', 'hex');

async function filesAt(branch) {
  const { tree } = await mock.api('GET', `${SHOP}/git/trees/${encodeURIComponent(branch)}?recursive=1`);
  const read = async ({ path, mode, sha }) => [
    path,
    { mode, bytes: Buffer.from((await mock.api('GET', `${SHOP}/git/blobs/${sha}`)).content, 'base64') },
  ];
  return Object.fromEntries(await Promise.all(tree.filter(({ type }) => type === 'blob').map(read)));
}

test('edits, adds and deletes in one commit, makes the branch and opens the pull request', async () => {
  const files = [
    rename,
    edit('scripts/deploy.sh', 'deploying', '$& $1'),
    { path: 'img/logo.png', base64: PNG.toString('base64') },
    { path: './bin/run', content: '#!/bin/sh\n', executable: true },
    { path: 'empty', content: '' },
    { path: 'README.md', delete: true },
  ];
  expect(await github.text('commit_changes', commit(files, { pullRequest: { title: 'Tidy up' } }))).toMatch(
    /Committed \w{10} to work\/a. Opened #5/,
  );
  expect(github.asked).toEqual([
    expect.stringMatching(/PUBLIC[^]*Title: Tidy up[^]*\n\+export function sum[^]*README.md deleted/),
  ]);
  expect(await filesAt('work/a')).toEqual({
    'src/cart.ts': { mode: '100644', bytes: Buffer.from(CART.replace('total', 'sum')) },
    'scripts/deploy.sh': { mode: '100755', bytes: Buffer.from('#!/bin/sh\necho $& $1\n') },
    'img/logo.png': { mode: '100644', bytes: PNG },
    'bin/run': { mode: '100755', bytes: Buffer.from('#!/bin/sh\n') },
    empty: { mode: '100644', bytes: Buffer.alloc(0) },
  });
  expect((await mock.api('GET', `${SHOP}/compare/main...work/a`)).total_commits).toBe(1);
});

test.each([8000, 80_000])('changes one line of %i, with a short preview', async (length) => {
  const text = range(length)
    .map((line) => `export const value${line} = 'some text here';\n`)
    .join('');
  await push(mock, 'main', { 'big.ts': text });
  await github.text('commit_changes', commit([edit('big.ts', 'value4000 =', 'changed =')]));
  expect((await filesAt('work/a'))['big.ts'].bytes.equals(Buffer.from(text.replace('value4000 =', 'changed =')))).toBe(
    true,
  );
  const [summary] = github.asked[0].split('\n\n');
  expect(github.asked[0].replaceAll(summary, '').length).toBeLessThan(600);
});

test('keeps the byte order mark and line ends of a Windows file, and can change a mode alone', async () => {
  await push(mock, 'main', { 'a.txt': '\uFEFFone\r\ntwo\r\n' });
  await github.text(
    'commit_changes',
    commit([edit('a.txt', 'one\ntwo', 'one\n1.5\ntwo'), { path: 'scripts/deploy.sh', executable: false }]),
  );
  const files = await filesAt('work/a');
  expect([files['a.txt'].bytes.toString(), files['scripts/deploy.sh'].mode]).toEqual([
    '\uFEFFone\r\n1.5\r\ntwo\r\n',
    '100644',
  ]);
});

test("fences its diff so that a Markdown file's own fence cannot close it", async () => {
  const files = [{ path: 'a.md', content: '```\ncode\n```\n' }];
  expect(await github.text('commit_changes', commit(files, { dryRun: true }))).toContain(
    '\n````diff\n@@ -0,0 +1,3 @@\n+```\n+code\n+```\n````\n',
  );
});

test('saves text in the encoding that it is read in', async () => {
  const gbk = (hex) => Buffer.from(hex, 'hex');
  const files = [
    { path: 'gbk.txt', base64: gbk('caa7b0dc0a').toString('base64') },
    { path: 'wide.txt', base64: Buffer.from('\uFEFFold', 'utf16le').toString('base64') },
  ];
  await github.text('commit_changes', commit(files));
  const server = await another(['acme/shop', '--encoding', 'gbk']);
  await server.text('commit_changes', commit([edit('gbk.txt', '失败', '成功'), { path: 'wide.txt', content: 'new' }]));
  expect(server.asked[0]).toMatch(/\(gbk, 5 bytes[^]*-失败\n\+成功/);
  expect(await filesAt('work/a')).toMatchObject({
    'gbk.txt': { bytes: gbk('b3c9b9a60a') },
    'wide.txt': { bytes: Buffer.from('\uFEFFnew', 'utf16le') },
  });
});

test.each([
  [[edit('src/cart.ts', 'absent', 'x')], {}, 'was not found'],
  [[edit('src/cart.ts', 'sum', 'x')], {}, 'lines 2, 3, 4'],
  [[edit('missing.ts', 'a', 'b')], {}, 'is not on that branch'],
  [[{ path: 'src', content: 'x' }], {}, 'is a folder'],
  [[{ path: 'README.md/a', content: 'x' }], {}, 'not a folder'],
  [[{ path: '../a', content: 'x' }], {}, 'not a path'],
  [[{ path: '.git/config', content: 'x' }], {}, 'not a path'],
  [[{ path: 'a.png', base64: 'not base64!' }], {}, 'damaged'],
  [[{ path: 'a', content: 'x', delete: true }], {}, 'exactly one'],
  [[rename, { path: '/src/cart.ts', delete: true }], {}, 'named twice'],
  [[{ path: 'src/cart.ts', content: CART }], {}, 'nothing to commit'],
  [[rename], { expectedHead: 'abcdef0' }, 'not abcdef0'],
  [[rename], { branch: 'my branch' }, 'cannot be a branch'],
  [[rename], { branch: 'main', pullRequest: { title: 'x' } }, 'other than main'],
  [[rename], { branch: 'fix/discount', pullRequest: { title: 'x' } }, '#4 is already open'],
])('%j %j writes nothing', async (files, rest, cause) => {
  expect(await github.error('commit_changes', commit(files, rest))).toContain(cause);
  expect(writes()).toEqual([]);
});

test('a push at the last moment is kept, and the commit refused', async () => {
  mock.on(`PATCH ${SHOP}/git/refs/.*`, (_, forward) => push(mock, 'main', { 'theirs.txt': 'x' }).then(forward));
  expect(await github.error('commit_changes', commit([rename], { branch: 'main' }))).toContain('fast-forward');
  expect(github.asked[0]).toContain('DEFAULT branch');
  expect(await filesAt('main')).toMatchObject({ 'theirs.txt': {}, 'src/cart.ts': { bytes: Buffer.from(CART) } });
});

test('a push while the person decides means that they are asked again', async () => {
  const server = await another(['acme/shop'], {
    approve: async () => server.asked.length === 1 && Boolean(await push(mock, 'main', { 'b.txt': 'x' })),
  });
  await server.error('commit_changes', commit([rename]));
  expect([server.asked.length, writes()]).toEqual([2, []]);
});

test('two commits to one branch take turns', async () => {
  const server = await another(['acme/shop', '--approve', 'none']);
  await Promise.all(['a', 'b'].map((path) => server.text('commit_changes', commit([{ path, content: path }]))));
  expect(Object.keys(await filesAt('work/a'))).toEqual(expect.arrayContaining(['a', 'b']));
});

test('if only the pull request fails, the reply says that the commit stands', async () => {
  mock.on(`POST ${SHOP}/pulls`, { status: 403 });
  expect(await github.error('commit_changes', commit([rename], { pullRequest: { title: 'x' } }))).toMatch(
    /^Committed.*Do not commit again.*pull_requests=write/,
  );
});

test('commits neither half of a character nor a file that was meant as a folder', async () => {
  for (const change of [{ content: 'a\uD83D' }, { edits: [{ oldText: 'let sum', newText: '\uD83D' }] }]) {
    const files = [{ path: 'src/cart.ts', ...change }];
    expect(await github.error('commit_changes', { branch: 'main', message: 'm', files })).toContain('half of a');
  }
  const files = [{ path: 'docs/', content: '' }];
  expect(await github.error('commit_changes', { branch: 'main', message: 'm', files })).toContain('names a folder');
  expect(writes()).toEqual([]);
});
