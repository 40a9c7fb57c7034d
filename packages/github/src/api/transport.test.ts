import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { useShop } from '../../test/harness.ts';

const { mock, github, another, writes } = await useShop();
const ISSUES = `GET ${SHOP}/issues`;
const lists = () => mock.seen.filter(({ path }) => path === `${SHOP}/issues`);

describe('a read', () => {
  test('names the API version, and is revalidated with its ETag', async () => {
    const first = await github.text('list_issues');
    expect(await github.text('list_issues')).toBe(first);
    expect(lists()[1]).toMatchObject({ status: 304, headers: { 'x-github-api-version': '2022-11-28' } });
    await mock.api('POST', `${SHOP}/issues`, { title: 'Fresh' });
    expect(await github.text('list_issues')).toContain('Fresh');
  });

  test('may be compressed, and is an error if its compressed body ends early', async () => {
    const body = gzipSync(JSON.stringify(await mock.api('GET', `${SHOP}/issues`)));
    const headers = { 'content-encoding': 'gzip' };
    mock.on(ISSUES, { headers, body });
    expect(await github.text('list_issues')).toContain('3 issues');
    mock.on(ISSUES, { headers, body: body.subarray(0, -4) });
    expect(await github.error('list_issues')).toContain('No whole reply');
  });

  test('runs beside the others of its call', async () => {
    let release;
    const bothArrived = new Promise((resolve) => (release = resolve));
    let waiting = 0;
    mock.on(`GET ${SHOP}/issues/1.*`, (_, forward) => {
      if (++waiting === 2) release();
      return bothArrived.then(forward);
    });
    expect(await github.text('get_issue', { number: 1 })).toContain('Confirmed');
    expect(waiting).toBe(2);
  });

  test.each([{ status: 502 }, { fault: 'drop' }, { fault: 'cut', json: [1, 2, 3] }])(
    'is retried after %j',
    async (reply) => {
      mock.on(ISSUES, reply, 1);
      expect(await github.text('list_issues')).toContain('3 issues');
    },
  );

  test.each([
    [{ fault: 'cut', json: [1, 2, 3] }, 'No whole reply', 3],
    [{ status: 503 }, 'Try again later', 3],
    [{ body: '[{"number": 1' }, 'cut off', 1],
    [{ status: 406, json: { message: 'Too large' } }, '406 (Too large)', 1],
    [{ status: 409, json: { message: 'Empty' } }, '409 (Empty)', 1],
  ])('fails on %j', async (reply, cause, tries) => {
    mock.on(ISSUES, reply);
    expect(await github.error('list_issues')).toContain(cause);
    expect(lists()).toHaveLength(tries);
  });
});

describe('a write', () => {
  test.each([{ status: 502 }, { fault: 'drop' }, { fault: 'cut' }, { body: '', json: undefined }])(
    'is sent once on %j, and the reply says how to check',
    async (fault) => {
      mock.on(`POST ${SHOP}/issues`, async (_, forward) => ({ ...(await forward()), ...fault }));
      expect(await github.error('create_issue', { title: 'Once' })).toMatch(/outcome is unknown.*list_issues/);
      expect(writes()).toHaveLength(1);
      expect((await github.text('list_issues')).match(/Once/g)).toHaveLength(1);
    },
  );

  test.each([301, 307])('does not follow a %i', async (status) => {
    mock.on(`POST ${SHOP}/issues`, { status, headers: { location: `${mock.url}${SHOP}/issues` } });
    expect(await github.error('create_issue', { title: 'x' })).toContain('changed nothing');
    expect(lists()).toHaveLength(1);
  });

  test('is not sent again after a rate limit', async () => {
    mock.on(`POST ${SHOP}/issues`, { status: 429, headers: { 'retry-after': '0' } }, 1);
    expect(await github.error('create_issue', { title: 'x' })).toContain('rate limit');
    expect(writes()).toHaveLength(1);
  });
});

describe('a rate limit', () => {
  test.each([
    [
      {
        status: 403,
        headers: { 'retry-after': '900', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '4102444800' },
      },
      /in (?:89\d|900) s/,
    ],
    [
      { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '4102444800' } },
      /at 2100-01-01T00:00:00Z/,
    ],
    [{ status: 403, json: { message: 'You have exceeded a secondary rate limit' } }, /in (?:5\d|60) s/],
    [{ status: 429 }, /in (?:5\d|60) s/],
  ])('%j is reported at once and then obeyed', async (reply, when) => {
    const server = await another(['acme/shop']);
    mock.on(ISSUES, reply, 1);
    expect(await server.error('list_issues')).toMatch(when);
    expect(await server.error('list_issues')).toMatch(when);
    expect(lists()).toHaveLength(1);
  });

  test('a short one is waited out', async () => {
    mock.on(ISSUES, { status: 429, headers: { 'retry-after': '1' } }, 1);
    expect(await github.text('list_issues')).toContain('3 issues');
    expect(lists()[1].time - lists()[0].time).toBeGreaterThanOrEqual(990);
  });

  test('one on search leaves the rest open', async () => {
    mock.on('GET /search/code', { status: 429 });
    expect(await github.error('search', { kind: 'code', query: 'x' })).toContain('code search rate limit');
    expect(await github.text('search', { kind: 'issues', query: 'dark' })).toContain('dark theme');
  });
});

test.each([
  [
    { status: 403, headers: { 'x-accepted-github-permissions': 'issues=write; pull_requests=write' } },
    'issues=write or pull_requests=write',
  ],
  [{ status: 404 }, 'issues=write (classic scope: repo)'],
  [{ status: 403, headers: { 'x-github-sso': 'required' } }, 'single sign-on'],
  [
    { status: 422, json: { message: 'Validation Failed', errors: [{ field: 'assignees', code: 'invalid' }] } },
    'assignees invalid',
  ],
])('%j names what is lacking', async (reply, expected) => {
  mock.on(`POST ${SHOP}/issues`, reply);
  expect(await github.error('create_issue', { title: 'x' })).toContain(expected);
});
