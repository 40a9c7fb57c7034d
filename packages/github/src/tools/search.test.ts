import { expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { allPages, range, useShop } from '../../test/harness.ts';

const { mock, github } = await useShop([]);

test.each([
  ['code', 'prices', 'acme/shop src/cart.ts'],
  ['issues', 'dark', 'acme/shop#2 Add a dark theme'],
  ['pulls', 'discount', 'acme/shop#4 Work on fix/discount'],
  ['repos', 'shop', 'acme/shop TypeScript 0 stars'],
])('finds %s', async (kind, query, row) => {
  expect(await github.text('search', { kind, query })).toMatch(new RegExp(`^1 result\n.*\n${row}`));
});

test('sends a query as it was typed, and shows matching code exactly', async () => {
  const item = {
    path: 'a.cc',
    repository: { full_name: 'acme/shop', private: false },
    text_matches: [{ fragment: 'ptr<int> p;' }],
  };
  mock.on('GET /search/code', { json: { total_count: 4000, incomplete_results: true, items: [item] } });
  const found = await github.text('search', { kind: 'code', query: 'a+b & language:C++', repo: 'acme/shop' });
  expect(mock.seen[0].query.get('q')).toBe('repo:acme/shop a+b & language:C++');
  expect(mock.seen[0].headers.accept).toContain('text-match');
  expect(found).toMatch(/1 result of 4000.*first 1000.*some matches are missing\n.*\nacme\/shop a.cc\n {2}ptr<int> p;/);
});

test('pages its results', async () => {
  for (const index of range(40)) await mock.api('POST', `${SHOP}/issues`, { title: `Typo ${index}` });
  const pages = await allPages(github, 'search', { kind: 'issues', query: 'Typo' });
  expect(pages.map((page) => page.split('\n')[0])).toEqual(['30 results of 40', '10 results of 40']);
});

test('get_inbox says when its search for reviews ran out of time', async () => {
  mock.on('GET /search/issues', { json: { total_count: 0, incomplete_results: true, items: [] } });
  for (const section of [undefined, 'reviews'])
    expect(await github.text('get_inbox', { section })).toMatch(/^reviews: 0.*some matches are missing/);
});

test('get_inbox points to a long section, which pages', async () => {
  mock.notifications.push(...range(70).map((number) => ({ repo: 'acme/shop', number, title: 'Look' })));
  expect(await github.text('get_inbox')).toContain('Next: get_inbox with {"section":"notifications"}');
  const pages = await allPages(github, 'get_inbox', { section: 'notifications' });
  expect(
    pages
      .join('\n')
      .match(/(?<=#)\d+/g)
      .map(Number),
  ).toEqual(range(70));
});

test('get_inbox gives what it can read, and says what it cannot', async () => {
  mock.on('GET /notifications', { status: 403 });
  const inbox = await github.text('get_inbox');
  expect(mock.seen.map(({ query }) => query.get('q'))).toContain('is:pr is:open review-requested:@me');
  expect(inbox).toMatch(/assigned: 1\n.*\nacme\/shop#2 Add a dark theme[^]*notifications could not be read.*classic/);
  mock.on('GET .*', { status: 401 });
  expect(await github.error('get_inbox')).toContain('expired');
});
