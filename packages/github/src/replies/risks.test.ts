// Each write is planned in this process, so that its summary can be read whole.
import { expect, test } from 'vitest';
import { range, useShop } from '../../test/harness.ts';
import { TOKEN } from '../../test/mock.ts';
import { server } from '../server.ts';

const { mock, pull } = await useShop();

async function summarise(name, input, { hasReadPrivate = false } = {}) {
  const backends = server.configure({
    positionals: [],
    options: { 'api-url': mock.url },
    secret: () => TOKEN,
    conceal() {},
    backend: (open) => open,
  });
  const flags = { raise() {}, isRaisedHere: () => hasReadPrivate, isRaised: async () => hasReadPrivate };
  const call = { ...backends, flags, signal: new AbortController().signal, async takeTurn() {} };
  const tool = server.tools(backends).find((one) => one.name === name);
  const { summary } = await tool.plan({ repo: 'acme/shop', ...input }, call);
  expect(summary.risk?.length ?? 0).toBeLessThanOrEqual(55);
  return [summary.what, summary.where, summary.risk].join(' | ');
}

const commit = (branch, ...files) => ({ branch, message: 'M', files });
const newFile = { path: 'a.txt', content: 'x' };

test.each([
  ['create_issue', { title: 'Two\nlines' }, 'Create the issue "Two lines" | acme/shop | PUBLIC repository'],
  ['create_issue', { repo: 'acme/vault', title: 'T', body: 'a@b.example' }, 'Create the issue "T" | acme/vault | '],
  [
    'create_issue',
    { repo: 'acme/vault', title: 'T', body: 'For @Jonas and @acme/web', assignees: ['jonas'] },
    'Create the issue "T" | acme/vault | Notifies @jonas, @acme/web',
  ],
  [
    'add_comment',
    {
      number: 1,
      body: range(9)
        .map((index) => `@user${index}`)
        .join(' '),
    },
    'Comment on #1 The total ignores discounts | acme/shop | PUBLIC repository; notifies 9 people or teams',
  ],
  [
    'update_issues',
    { changes: [{ numbers: [1, 2], state: 'closed', addLabels: ['bug'] }] },
    'Update 2 issues (#1, #2): label, set state | acme/shop | PUBLIC repository; closes 2 issues',
  ],
  [
    'update_issues',
    { changes: [{ numbers: [1], body: '', state: 'closed' }] },
    'Update 1 issue (#1): replace description and set state | acme/shop | PUBLIC repository; erases 1 description',
  ],
  [
    'review_pull_request',
    { number: 4, event: 'APPROVE' },
    'Approve #4 Work on fix/discount, with 0 line comments | acme/shop | PUBLIC repository; may allow it to be merged',
  ],
  [
    'commit_changes',
    commit('main', newFile),
    'Commit 1 file: a.txt | acme/shop, branch main | PUBLIC repository; goes straight to the default branch',
  ],
  [
    'commit_changes',
    { ...commit('tidy', newFile, { path: 'README.md', delete: true }), pullRequest: { title: 'T' } },
    'Commit 2 files and open a pull request: a.txt, README.md | acme/shop, new branch tidy | PUBLIC repository; deletes or empties 1 file',
  ],
  [
    'commit_changes',
    commit('ci', { path: '.github/workflows/ci.yml', content: 'on: push' }),
    'Commit 1 file: .github/workflows/ci.yml | acme/shop, new branch ci | PUBLIC repository; changes a workflow that Actions runs',
  ],
  [
    'commit_changes',
    commit('main', { path: 'README.md', delete: true }),
    'Commit 1 file (deletes or empties 1 file): README.md | acme/shop, branch main | PUBLIC repository; goes straight to the default branch',
  ],
  [
    'update_pull_request',
    { number: 4, body: 'New', base: 'docs' },
    'Update #4 Work on fix/discount: replace description, base | acme/shop | PUBLIC repository; changes the branch it merges into',
  ],
  [
    'create_pull_request',
    { head: 'docs', title: 'Docs' },
    'Open the pull request "Docs" | acme/shop, docs into main | PUBLIC repository',
  ],
  [
    'update_pull_request',
    { number: 4, reviewers: ['mina'] },
    'Update #4 Work on fix/discount: request reviewers | acme/shop | PUBLIC repository; notifies @mina',
  ],
  [
    'rerun_failed_jobs',
    { run: 501 },
    'Re-run the failed jobs of 1 run: CI | acme/shop | PUBLIC repository; runs jobs again, which may deploy',
  ],
])('%s %j', async (name, input, expected) => {
  expect(await summarise(name, input)).toBe(expected);
});

test('a merge names the default branch, or worse, checks that have not passed', async () => {
  const merge = { number: 4, expectedHead: pull.sha };
  expect(await summarise('merge_pull_request', merge)).toBe(
    'Merge #4 Work on fix/discount (1 file, by merge) | acme/shop, into main | PUBLIC repository; merges into the default branch',
  );
  mock.statuses.push({ sha: pull.sha, context: 'coverage', state: 'failure', description: '' });
  expect(await summarise('merge_pull_request', merge)).toContain('merges with 1 check not passed');
});

test('a possible leak comes before any other risk', async () => {
  expect(await summarise('add_comment', { number: 1, body: '@jonas' }, { hasReadPrivate: true })).toMatch(
    /PUBLIC repository, after private content was read$/,
  );
});
