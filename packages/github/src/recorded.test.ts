// Replies recorded from GitHub by hub4j/github-api, served to the built command.
import { readFileSync } from 'node:fs';
import { corpus, countTokens } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { SHOP } from '../sample/shop.ts';
import { allPages, useShop } from '../test/harness.ts';

const { mock, github } = await useShop([]);
const repo = 'acme/shop';
const recorded = (name) => readFileSync(corpus(`github/${name}`), 'utf8');
const whole = async (tool, input) => (await allPages(github, tool, { repo, ...input })).join('\n');

function replay(route, name) {
  const json = JSON.parse(recorded(`${name}.json`));
  mock.on(`GET ${route}`, { json });
  return json;
}

describe.skipIf(!corpus('github'))('recorded replies (set CORPUS_DIR)', () => {
  test('a thread of 29 comments takes one call and 3,000 tokens, with nothing dropped', async () => {
    const comments = replay(`${SHOP}/issues/1/comments`, 'issue-comments');
    const text = await github.text('get_issue', { repo, number: 1 });
    expect(comments).toHaveLength(29);
    for (const { body } of comments) expect(text).toContain(body.replaceAll('\r\n', '\n').trimEnd());
    expect(await countTokens(text)).toBeLessThanOrEqual(3000);
  });

  test('a list of issues and pull requests', async () => {
    const issues = replay(`${SHOP}/issues`, 'issues').filter((item) => !item.pull_request);
    expect((await whole('list_issues')).match(/^#\d+/gm)).toEqual(issues.map(({ number }) => `#${number}`));
  });

  test('a search', async () => {
    const { items } = replay('/search/issues', 'search-issues');
    const text = await whole('search', { kind: 'pulls', query: 'is:closed' });
    expect(text).toContain(`${items.length} results of 1370`);
    for (const { number } of items) expect(text).toContain(`hub4j/github-api#${number} `);
  });

  test('a pull request with its checks, reviews and threads', async () => {
    replay(`${SHOP}/pulls/4`, 'pull');
    replay(`${SHOP}/pulls/4/reviews`, 'pull-reviews');
    replay(`${SHOP}/pulls/4/comments`, 'pull-comments');
    replay(`${SHOP}/commits/.*/check-runs`, 'check-runs');
    expect(await whole('get_pull_request', { number: 4 })).toMatch(
      /head 1f40fdf4ac[^]*Checks: 2 success[^]*review: pending\nSome draft review[^]*README.md:1 \(old side\)\nSample review comment/,
    );
  });

  test('a comparison', async () => {
    const { files } = replay(`${SHOP}/compare/.*`, 'compare');
    const text = await whole('get_diff', { base: 'a', ref: 'b' });
    expect(text).toContain('9 commits');
    expect(text.match(/^\d+\+/gm)).toHaveLength(files.reduce((sum, file) => sum + file.additions, 0));
  });

  test('a tree', async () => {
    const blobs = replay(`${SHOP}/git/trees/.*`, 'tree').tree.filter(({ type }) => type === 'blob');
    const rows = new Set((await whole('get_contents', { recursive: true })).split('\n'));
    expect(blobs.filter(({ path, size }) => !rows.has(`${path} ${size}`))).toEqual([]);
  });

  test('runs, jobs and a log', async () => {
    replay(`${SHOP}/actions/runs`, 'workflow-runs');
    expect(await whole('list_runs')).toContain(
      '7892624040 success Artifacts workflow (workflow_dispatch) main 22e72d0286 2024-02-13',
    );
    const { jobs } = replay(`${SHOP}/actions/runs/501/jobs`, 'workflow-jobs');
    jobs[1].conclusion = jobs[1].steps[1].conclusion = 'failure';
    mock.runs[0].jobs.push({ id: jobs[1].id, log: recorded('job-log.txt') });
    expect(await whole('explain_ci_failure', { run: 501 })).toMatch(
      /job1, step: Run a one-line script[^]*\n\d+ echo Hello from job1!\n/,
    );
  });
});
