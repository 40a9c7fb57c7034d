// What the model reads from every tool, resource and prompt. A change to the snapshot is a change that users see.
import { expect, test } from 'vitest';
import { push, SHOP } from '../sample/shop.ts';
import { useShop } from '../test/harness.ts';

const { mock, github, another, pull } = await useShop();

const READS = [
  ['list_issues', {}],
  ['list_issues', { limit: 1 }],
  ['list_issues', { state: 'closed' }],
  ['list_pull_requests', {}],
  ['search', { kind: 'issues', query: 'total' }],
  ['search', { kind: 'code', query: 'prices' }],
  ['search', { kind: 'repos', query: 'shop' }],
  ['get_inbox', {}],
  ['get_inbox', { section: 'assigned' }],
  ['get_repository', {}],
  ['get_contents', {}],
  ['get_contents', { recursive: true }],
  ['get_contents', { path: 'src/cart.ts' }],
  ['get_contents', { path: 'src/cart.ts', startLine: 2, endLine: 3 }],
  ['list_commits', {}],
  ['get_diff', { ref: 'fix/discount' }],
  ['get_diff', { base: 'main', ref: 'fix/discount' }],
  ['list_refs', { kind: 'branches' }],
  ['list_refs', { kind: 'releases' }],
  ['get_release', {}],
  ['get_issue', { number: 1 }],
  ['get_pull_request', { number: 4 }],
  ['get_pull_request', { number: 4, path: 'src' }],
  ['list_runs', {}],
  ['explain_ci_failure', { number: 4 }],
  ['get_job_log', { job: 7002 }],
  ['get_job_log', { job: 7002, search: 'assertion' }],
  ['get_job_log', { job: 7002, startLine: 58 }],
];

const commit = (...files) => ({ branch: 'tidy', message: 'Tidy', files });
const edit = (oldText, newText) => ({ path: 'src/cart.ts', edits: [{ oldText, newText }] });

const ERRORS = [
  ['get_contents', { path: 'missing.ts' }],
  ['get_issue', { repo: 'acme/vault#1' }],
  ['list_issues', { cursor: 'page two' }],
  ['get_contents', { path: 'src/cart.ts', startLine: 9 }],
  ['commit_changes', commit(edit('let sum = 1;', 'let sum = 2;'))],
  ['commit_changes', commit(edit('sum', 'total'))],
  ['merge_pull_request', { number: 4, expectedHead: 'abcdef0' }],
  ['review_pull_request', { number: 4, event: 'APPROVE', comments: [{ path: 'src/cart.ts', line: 9, body: 'Why?' }] }],
];

const listWrites = () => [
  ['create_issue', { title: 'Show euros', body: 'For Spain.', labels: ['bugs'], assignees: ['jonas'] }],
  ['add_comment', { number: 1, body: 'On it, @jonas.' }],
  [
    'update_issues',
    {
      changes: [
        { numbers: [1, 2], addLabels: ['bug'], assign: ['jonas'] },
        { numbers: [3], title: 'Export orders', state: 'not_planned', comment: 'See the manual.' },
        { numbers: [1], body: '' },
      ],
    },
  ],
  [
    'review_pull_request',
    { number: 4, event: 'COMMENT', body: 'Nearly.', comments: [{ path: 'src/cart.ts', line: 4, body: 'Why 0.9?' }] },
  ],
  [
    'commit_changes',
    {
      ...commit(
        edit('total', 'sum'),
        { path: 'run', content: 'ls\n', executable: true },
        { path: 'README.md', delete: true },
      ),
      pullRequest: { title: 'Tidy up' },
    },
  ],
  ['create_pull_request', { head: 'docs', title: 'Docs', body: 'Adds a page.', draft: true }],
  ['update_pull_request', { number: 4, title: 'Apply the discount', body: 'Fixes #1.', reviewers: ['mina'] }],
  ['rerun_failed_jobs', { number: 4 }],
  ['merge_pull_request', { number: 4, expectedHead: pull.sha }],
];

const RESOURCES = ['', '/tree/HEAD/src', '/tree/HEAD/src/cart.ts', '/issues/1', '/pulls/4'];
const PROMPTS = ['triage_issues', 'review_pull_request', 'fix_ci'];

const maskVolatile = (text) =>
  text
    .replaceAll(mock.url, 'MOCK')
    .replace(/untrusted-\d+/g, 'untrusted')
    .replace(/\b[\da-f]{40}\b|\b[\da-f]{10,12}\b/g, 'SHA')
    .replace(/\d{4}-\d\d-\d\d/g, 'DATE');

test('what the model reads', async () => {
  await mock.api('POST', `${SHOP}/releases`, { tag_name: 'v1.0', name: 'First', body: 'Now with carts.' });
  await mock.api('POST', `${SHOP}/pulls/4/comments`, { path: 'src/cart.ts', line: 4, body: 'Is this right?' });
  await push(mock, 'docs', { 'a.md': 'x' });
  mock.notifications.push({ repo: 'acme/shop', number: 3, title: 'How do I export orders?' });
  mock.statuses.push({ sha: pull.sha, context: 'coverage', state: 'failure', description: 'Fell by 3%' });
  const small = await another(['acme/shop', '--max-output', '400']);
  const transcript = [];
  const record = (request, reply) => transcript.push(`>>> ${request}\n${reply}\n`);
  const describeCall = (tool, input) => `${tool} ${JSON.stringify(input)}`;

  for (const [tool, input] of READS) record(describeCall(tool, input), await github.text(tool, input));
  record('get_job_log in 400 bytes', await small.text('get_job_log', { job: 7002, startLine: 2 }));
  for (const [tool, input] of ERRORS) record(describeCall(tool, input), await github.error(tool, input));
  for (const path of RESOURCES) {
    const uri = `repo://acme/shop${path}`;
    record(uri, (await github.client.readResource({ uri })).contents[0].text);
  }
  for (const name of PROMPTS) {
    const { messages } = await github.client.getPrompt({ name, arguments: { repo: 'acme/shop#4' } });
    record(`prompt ${name}`, messages[0].content.text);
  }
  for (const [tool, input] of listWrites()) {
    record(`${describeCall(tool, input)}, as a dry run`, await github.text(tool, { ...input, dryRun: true }));
    record(`${tool}, approved`, await github.text(tool, input));
  }

  const { tools } = await github.client.listTools();
  const covered = new Set([...READS, ...listWrites()].map(([tool]) => tool));
  expect(tools.filter(({ name }) => !covered.has(name))).toEqual([]);
  await expect(maskVolatile(transcript.join('\n'))).toMatchFileSnapshot('replies.snapshot.txt');
});
