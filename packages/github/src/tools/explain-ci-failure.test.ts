import { countTokens } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { failingLog, SHOP } from '../../sample/shop.ts';
import { allPages, range, useShop } from '../../test/harness.ts';

const { mock, github, pull, writes } = await useShop();
const CAUSE = 'AssertionError: expected 90 to be 81';
const explain = (input = { number: 4 }) => github.text('explain_ci_failure', input);

test('finds the cause in 50,000 lines within 2,000 tokens, and the log host gets no token', async () => {
  mock.runs[0].jobs[1].log = failingLog(50_000);
  const text = await explain();
  expect(text).toMatch(/CI \/ test, step: Run the tests\nfailure src\/cart.test.ts:14/);
  expect(text).toContain(CAUSE);
  expect(text).not.toMatch(/T10:00|\[3\dm|slow download|lint/);
  expect(await countTokens(text)).toBeLessThan(2000);
  expect(mock.logRequests).toEqual([undefined]);
});

test('starts from a run, a commit or the URL of a job', async () => {
  for (const input of [
    { run: 501 },
    { ref: 'fix/discount' },
    { ref: pull.sha },
    { repo: `${mock.url}/acme/shop/runs/7002` },
  ]) {
    expect(await explain(input)).toContain(CAUSE);
  }
  expect(await explain({})).toMatch(/^No failure found at \w+. Runs: none/);
});

test('ignores a run that a later one replaced', async () => {
  mock.runs.push({ ...mock.runs[0], id: 502, conclusion: 'success', jobs: [] });
  expect(await explain()).toContain('No failure found');
  expect(await github.text('list_runs', { failed: true })).toMatch(/^1 run\n.*\n501 failure CI/);
});

test('covers other CI systems, a broken workflow file and a wide matrix', async () => {
  mock.statuses.push({ sha: pull.sha, context: 'coverage', state: 'error', description: 'Fell by 3%' });
  await mock.api('POST', `${SHOP}/check-runs`, {
    name: 'scan',
    head_sha: pull.sha,
    status: 'completed',
    conclusion: 'failure',
    output: { title: 'One leak', summary: 'In cart.ts' },
  });
  mock.runs.push({ ...mock.runs[0], id: 503, workflow: 2, conclusion: 'startup_failure', jobs: [] });
  mock.runs[0].jobs.push(
    ...range(7).map((index) => ({ id: 7100 + index, name: `node ${index}`, conclusion: 'failure', log: '' })),
  );
  expect(await explain()).toMatch(
    /^11 failures[^]*One leak: In cart.ts[^]*Fell by 3%[^]*3 more jobs[^]*node 7[^]*started no job[^]*503/,
  );
});

test('an expired log leaves the rest, and unreadable CI is never called passing', async () => {
  mock.on(`GET ${SHOP}/actions/jobs/7002/logs`, { status: 410 });
  expect(await explain()).toMatch(/No log:.*410[^]*expected 90 to be 81/);
  mock.on(`GET ${SHOP}/actions/runs`, { status: 403 });
  expect(await github.error('explain_ci_failure', { number: 4 })).toContain('actions=read');
});

test('a log that is cut off in transit is an error', async () => {
  const elsewhere = `${SHOP}/issues/1`;
  mock.on(`GET ${SHOP}/actions/jobs/7002/logs`, { status: 302, headers: { location: mock.url + elsewhere } });
  mock.on(`GET ${elsewhere}`, { body: failingLog(100), fault: 'cut' });
  expect(await github.error('get_job_log', { job: 7002 })).toContain('No whole reply');
});

test('get_job_log searches a log, or pages through it', async () => {
  mock.runs[0].jobs[1].log = failingLog(700);
  expect(await github.text('get_job_log', { job: 7002, search: 'assertion' })).toMatch(
    new RegExp(`^1 of 700 log lines\n.*\n\\d+ ${CAUSE}\n`),
  );
  const pages = await allPages(github, 'get_job_log', { job: 7002, startLine: 101 });
  expect(pages[0]).toContain('[More follows. Next:');
  expect(
    pages
      .join('\n')
      .match(/^\d+ (?!of 700)/gm)
      .map(Number),
  ).toEqual(range(700).slice(100));
});

test('rerun_failed_jobs names the jobs and queues them once', async () => {
  expect(await github.text('rerun_failed_jobs', { number: 4 })).toBe('Queued again: run 501.');
  expect(github.asked[0]).toMatch(/501 failure CI.*: test\n/);
  expect(await github.error('rerun_failed_jobs', { run: 501 })).toContain('No finished run has failed');
  expect(writes()).toHaveLength(1);
});
