import type { SweepCall, Workload } from '../../suite.ts';
import { openPull, push, range, SHOP, writeSource, startShop } from './shop.ts';

const fixed = (tool: string, input: Record<string, unknown>, expect: RegExp): SweepCall => ({
  tool,
  input: () => input,
  expect,
});

/** The times include the emulator's, which stands where the network would. */
export async function workload(size: 'small' | 'large'): Promise<Workload> {
  const scale = size === 'small' ? 1 : 10;
  const { mock, server } = await startShop(30 * scale, 50_000 * scale);
  await push(mock, 'main', { 'prices.ts': writeSource(1000 * scale) });
  for (const index of range(30 * scale))
    await mock.api('POST', `${SHOP}/issues/1/comments`, { body: `Seen again, ${index}. `.repeat(10) });
  await mock.api('POST', `${SHOP}/releases`, { tag_name: 'v1', body: '- A change\n'.repeat(50 * scale) });
  mock.notifications.push(...range(5 * scale).map((number) => ({ repo: 'acme/shop', number, title: 'Look' })));
  const { number } = await openPull(
    mock,
    'wide',
    Object.fromEntries(range(20 * scale).map((index) => [`wide/${index}.ts`, writeSource(40)])),
  );
  const comments = range(5 * scale).map((index) => ({ path: `wide/${index}.ts`, line: 2, body: 'Why?' }));

  const calls: SweepCall[] = [
    fixed('list_issues', {}, /^30 issues/),
    fixed('list_pull_requests', {}, /pull requests/),
    fixed('search', { kind: 'issues', query: 'refund' }, /wrong total/),
    fixed('get_inbox', {}, /dark theme/),
    fixed('get_repository', {}, /A small web shop/),
    fixed('get_contents', { path: 'prices.ts' }, /price500 = 500/),
    fixed('list_commits', {}, /commits/),
    fixed('get_diff', { ref: 'wide' }, /=== wide\/1.ts/),
    fixed('list_refs', { kind: 'branches' }, /main/),
    fixed('get_release', { tag: 'v1' }, /A change/),
    fixed('get_issue', { number: 1 }, /Seen again, 30/),
    fixed('get_pull_request', { number }, /=== wide\/1.ts/),
    fixed('list_runs', {}, /501/),
    fixed('explain_ci_failure', { run: 501 }, /AssertionError/),
    fixed('get_job_log', { job: 7002, search: 'assertion' }, /AssertionError/),
    fixed('create_issue', { title: 'Another', labels: ['bug'] }, /^Created/),
    fixed('add_comment', { number: 2, body: 'Agreed.' }, /^Commented/),
    fixed(
      'update_issues',
      { changes: [{ numbers: range(10 * scale).map((index) => index + 4), addLabels: ['bug'] }] },
      /^Updated/,
    ),
    fixed('review_pull_request', { number, event: 'COMMENT', body: 'Questions.', comments }, /^Reviewed/),
    fixed('update_pull_request', { number, title: 'Renamed' }, /^Updated/),
    {
      tool: 'commit_changes',
      input: (round) => ({
        branch: `edit-${round}`,
        message: 'Edit',
        files: [{ path: 'prices.ts', edits: [{ oldText: '= 500;', newText: '= 499;' }] }],
      }),
      expect: /^Committed/,
    },
    { tool: 'create_pull_request', input: (round) => ({ head: `edit-${round}`, title: 'Edit' }), expect: /^Opened/ },
    {
      tool: 'merge_pull_request',
      async input(round) {
        const pull = await openPull(mock, `merge-${round}`, { [`merged-${round}`]: 'x' });
        return { number: pull.number, expectedHead: pull.sha };
      },
      expect: /^Merged/,
    },
    {
      tool: 'rerun_failed_jobs',
      input(round) {
        mock.runs.push({ id: 600 + round, repo: 'acme/shop', sha: 'a'.repeat(40), conclusion: 'failure', jobs: [] });
        return { run: 600 + round };
      },
      expect: /^Queued/,
    },
  ];
  return { server, calls, stop: mock.close };
}
