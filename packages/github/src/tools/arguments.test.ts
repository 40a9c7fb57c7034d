// n8n sends "" for every field that was left blank.
import { expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { useShop } from '../../test/harness.ts';

const { mock, github, pull } = await useShop();
const edits = [{ oldText: 'total', newText: 'sum' }];

/** What each tool needs at least. A `body` is given where a blank one would erase. */
const listCalls = () => ({
  search: { kind: 'issues', query: 'total' },
  list_refs: { kind: 'branches' },
  get_diff: { ref: 'fix/discount' },
  get_issue: { number: 1 },
  get_pull_request: { number: 4 },
  get_job_log: { job: 7002 },
  create_issue: { title: 'T' },
  add_comment: { number: 1, body: 'B' },
  update_issues: { changes: [{ numbers: [1], body: 'B' }] },
  review_pull_request: { number: 4, event: 'APPROVE', comments: [{ path: 'src/cart.ts', line: 4, body: 'B' }] },
  commit_changes: { branch: 'a', message: 'M', files: [{ path: 'src/cart.ts', edits }], pullRequest: { title: 'T' } },
  create_pull_request: { head: 'fix/discount', title: 'T' },
  update_pull_request: { number: 4, body: 'B' },
  merge_pull_request: { number: 4, expectedHead: pull.sha },
  rerun_failed_jobs: { run: 501 },
});

function fillBlanks(value, schema) {
  if (Array.isArray(value)) return value.map((item) => fillBlanks(item, schema.items));
  if (!schema.properties) return value;
  const members = Object.entries(schema.properties);
  return Object.fromEntries(
    members.map(([name, member]) => [name, name in value ? fillBlanks(value[name], member) : '']),
  );
}

test('every tool takes blank optional arguments as absent', async () => {
  await mock.api('POST', `${SHOP}/releases`, { tag_name: 'v1' });
  const observe = async (name, input) => {
    mock.clear();
    const text = await github.text(name, input);
    return { text, requests: mock.seen.map(({ path, query }) => `${path}?${query}`).sort() };
  };
  for (const { name, inputSchema, annotations } of (await github.client.listTools()).tools) {
    const input = { ...listCalls()[name], ...(!annotations.readOnlyHint && { dryRun: true }) };
    const plain = await observe(name, input);
    expect(await observe(name, { ...fillBlanks(input, inputSchema), toolCallId: 'call_1' }), name).toEqual(plain);
  }
});

test.each([
  ['update_issues', { changes: [{ numbers: [1], body: '' }] }, 'ERASE the description'],
  ['update_pull_request', { number: 4, body: '' }, 'ERASE the description'],
  ['commit_changes', { branch: 'a', message: 'M', files: [{ path: 'src/cart.ts', content: '' }] }, 'ERASED'],
])('%s says that a blank erases', async (tool, input, warning) => {
  expect(await github.text(tool, { ...input, dryRun: true })).toContain(warning);
});
