import { expect, test } from 'vitest';
import { openPull, push, SHOP } from '../../sample/shop.ts';
import { pageOf } from '../../test/gaps.ts';
import { allPages, blocksOf, range, useShop } from '../../test/harness.ts';

const { mock, github, another, pull } = await useShop();
const PULL = `${SHOP}/pulls/4`;
const amend = (route, change) => mock.on(route, async (_, forward) => ({ json: change((await forward()).json) }));

test('gives the checks, every review and a numbered diff in one call', async () => {
  mock.statuses.push({ sha: pull.sha, context: 'coverage', state: 'failure', description: '' });
  await mock.api('POST', `${SHOP}/check-runs`, {
    name: 'lint',
    head_sha: pull.sha,
    status: 'completed',
    conclusion: 'success',
  });
  for (const index of range(105))
    await mock.api('POST', `${PULL}/reviews`, { event: 'COMMENT', body: `Round ${index}` });
  const text = await github.text('get_pull_request', { number: 4 });
  expect(text).toContain(`head ${pull.sha.slice(0, 10)}`);
  expect(text).toMatch(/Checks: 1 failure, 1 success\n.*\nfailure: coverage/);
  expect(text.match(/Round \d+/g)).toHaveLength(105);
  expect(text).toContain('4-  return sum;\n4+  const discount = 0.9;\n5+  return sum * discount;\n6 }');
});

test('says what is not known: mergeability, checks it may not read, files past 3,000', async () => {
  amend(`GET ${PULL}`, (json) => ({ ...json, mergeable: null, changed_files: 3500 }));
  mock.on(`GET ${SHOP}/commits/.*/check-runs`, {
    status: 403,
    headers: { 'x-accepted-github-permissions': 'checks=read' },
  });
  expect(await github.text('get_pull_request', { number: 4 })).toMatch(
    /not computed yet[^]*checks=read[^]*3000 of the 3500 files/,
  );
});

test('pages a diff past 300 files and 20,000 lines by file, and loses nothing', async () => {
  const patch = `@@ -0,0 +1,60 @@\n${range(60)
    .map((line) => `+line ${line}`)
    .join('\n')}`;
  const files = range(400).map((index) => ({
    filename: `f${index}.ts`,
    status: 'added',
    additions: 60,
    deletions: 0,
    patch,
  }));
  mock.on(`GET ${PULL}/files`, (seen) => pageOf(seen, files));
  const pages = await allPages(github, 'get_pull_request', { number: 4 });
  expect(pages.join('\n').match(/^=== \S+/gm)).toEqual(files.map(({ filename }) => `=== ${filename}`));
  expect(pages.join('\n').match(/^\d+\+line/gm)).toHaveLength(24_000);
  expect(await github.text('get_pull_request', { number: 4, path: 'f399.ts' })).toContain('Diff of 1 file');
});

test('a file that spans replies is named in each', async () => {
  const { number } = await openPull(mock, 'long', { 'long.txt': range(600).join('\n') });
  const pages = await allPages(await another(['acme/shop', '--max-output', '2000']), 'get_pull_request', { number });
  expect(blocksOf(pages[1])[0]).toMatch(/^=== long.txt added .*\(continued\)\n(\d+)\+\1\n/);
});

test('works out a patch that GitHub leaves out, against the merge base', async () => {
  await push(mock, 'main', { 'src/cart.ts': 'moved on\n' });
  amend(`GET ${PULL}/files`, (files) => files.map((file) => ({ ...file, patch: undefined })));
  expect(await github.text('get_pull_request', { number: 4 })).toContain('give this file as path');
  expect(await github.text('get_pull_request', { number: 4, path: 'src/cart.ts' })).toContain(
    '4-  return sum;\n4+  const discount',
  );
});
