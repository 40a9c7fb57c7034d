import { countTokens } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { pageOf } from '../../test/gaps.ts';
import { allPages, blocksOf, findCursor, range, useShop } from '../../test/harness.ts';

const { mock, github, another } = await useShop();
const numbersIn = (pages) => [...pages.join('\n').matchAll(/^#(\d+)/gm)].map((match) => Number(match[1]));

test('gives compact rows, and filters them', async () => {
  expect(blocksOf(await github.text('list_issues', { labels: ['bug'], author: 'jonas', since: '2020-01-01' }))).toEqual(
    [expect.stringMatching(/^#1 The total ignores discounts \[bug\] @jonas 1c [\d-]{10}$/)],
  );
  expect(await github.text('list_issues', { assignee: 'mina' })).toMatch(/^1 issue[^]*→mina/);
  expect(await github.error('list_issues', { since: '1/2/2026' })).toContain('must be like 2026-03-31');
});

test('leaves pull requests out, yet fills each page and reaches every issue once', async () => {
  const issue = await mock.api('GET', `${SHOP}/issues/1`);
  const items = range(450).map((number) => ({ ...issue, number, pull_request: number % 5 ? {} : undefined }));
  mock.on(`GET ${SHOP}/issues`, (seen) => pageOf(seen, items));
  const pages = await allPages(github, 'list_issues', {});
  expect(pages.map((page) => numbersIn([page]).length)).toEqual([30, 30, 30]);
  expect(numbersIn(pages)).toEqual(range(90).map((index) => index * 5));
  expect(await countTokens(pages[0])).toBeLessThan(1000);
});

test("follows a Link that points at /repositories/ID and holds GitHub's own cursor", async () => {
  const [third, second] = await mock.api('GET', `${SHOP}/issues`);
  const link = `<${mock.url}/repositories/1/issues?per_page=100&after=Y3Vy%2Bc29y%3D&page=2>; rel="next"`;
  mock.on(`GET ${SHOP}/issues`, ({ query }) =>
    query.get('after') === 'Y3Vy+c29y=' ? { json: [second] } : { json: [third], headers: { link } },
  );
  expect(numbersIn(await allPages(github, 'list_issues', { limit: 1 }))).toEqual([3, 2]);
});

test('gives programs the same issues as data', async () => {
  const { structuredContent: data } = await (
    await another(['acme/shop', '--structured'])
  ).call('list_issues', { limit: 2 });
  expect(data).toMatchObject({ issues: [{ number: 3 }, { number: 2, labels: ['enhancement'], assignees: ['mina'] }] });
  expect(numbersIn([await github.text('list_issues', { cursor: data.nextCursor })])).toEqual([1]);
});

test.each(['A title', '结账时总价没有扣除优惠券'.repeat(4)])(
  'text and data hold the same issues within the budget, and the cursor goes on after them (%#)',
  async (title) => {
    const issue = await mock.api('GET', `${SHOP}/issues/1`);
    const issues = range(150).map((number) => ({ ...issue, number, title }));
    mock.on(`GET ${SHOP}/issues`, (seen) => pageOf(seen, issues));
    const server = await another(['acme/shop', '--structured', '--max-output', '2000']);
    const given = [];
    let cursor;
    do {
      const { text, structuredContent: data } = await server.call('list_issues', { limit: 100, cursor });
      expect(Buffer.byteLength(JSON.stringify(data))).toBeLessThanOrEqual(2000);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2000);
      expect(numbersIn([text])).toEqual(data.issues.map(({ number }) => number));
      expect(findCursor(text)).toBe(data.nextCursor);
      given.push(...numbersIn([text]));
      cursor = data.nextCursor;
    } while (cursor);
    expect(given).toEqual(range(150));
  },
);

test('list_pull_requests shows the branches', async () => {
  expect(await github.text('list_pull_requests')).toMatch(/#4 Work on fix\/discount @jonas .* fix\/discount into main/);
});
