import { expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { useShop } from '../../test/harness.ts';

const { mock, github } = await useShop();

const LEFT_OUT = new Set(
  `html_url author_association assignees labels comments commits changed_files mergeable mergeable_state label
   stargazers_count open_issues_count parents stats output total_count`.split(/\s+/),
);

test.each([
  ['get_repository', {}, 'default branch: main'],
  ['list_issues', {}, '#1 The total ignores discounts'],
  ['list_pull_requests', {}, '#4 Work on fix/discount'],
  ['search', { kind: 'issues', query: 'total' }, '#1 The total ignores discounts'],
  ['search', { kind: 'repos', query: 'shop' }, 'acme/shop'],
  ['get_issue', { number: 1 }, 'never reads the coupon'],
  ['get_pull_request', { number: 4 }, 'mergeability not computed yet'],
  ['get_diff', { ref: 'fix/discount' }, 'const discount'],
  ['explain_ci_failure', { number: 4 }, 'expected 90 to be 81'],
])('%s %j copes with an API that leaves fields out', async (tool, input, expected) => {
  mock.on('GET .*', async (_, forward) => {
    const reply = await forward();
    const text = JSON.stringify(reply.json, (key, value) => (LEFT_OUT.has(key) ? undefined : value));
    return text ? { ...reply, json: JSON.parse(text) } : reply;
  });
  const text = await github.text(tool, input);
  expect(text).toContain(expected);
  expect(text).not.toMatch(/undefined|NaN/);
});

test('names the permissions that checks and statuses need', async () => {
  mock.on(`GET ${SHOP}/commits/\\w+/(?:status|check-runs)`, { status: 403, json: { message: 'No' } });
  expect(await github.text('get_pull_request', { number: 4 })).toMatch(/checks=read.*statuses=read/);
});

test('gives the usual cause of a 404', async () => {
  expect(await github.error('get_pull_request', { number: 1 })).toContain('get_issue reads an issue');
  expect(await github.error('get_release')).toContain('no full release');
});
