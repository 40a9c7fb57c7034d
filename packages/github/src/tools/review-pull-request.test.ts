import { describe, expect, test } from 'vitest';
import { push, SHOP } from '../../sample/shop.ts';
import { useShop } from '../../test/harness.ts';

const { mock, github, another, pull, writes } = await useShop();
const path = 'src/cart.ts';
const review = (...comments) => ({ number: 4, event: 'REQUEST_CHANGES', body: 'Nearly.', comments });
const current = () => mock.api('GET', `${SHOP}/pulls/4`);

test('submits a whole review in one request, at the head that was previewed', async () => {
  await github.text(
    'review_pull_request',
    review({ path, startLine: 4, line: 5, body: 'Why 0.9?' }, { path, line: 4, side: 'LEFT', body: 'Was fine.' }),
  );
  expect(github.asked[0]).toContain('On src/cart.ts:4-5:\nWhy 0.9?');
  expect(writes().map(({ body }) => body)).toMatchObject([
    {
      commit_id: pull.sha,
      comments: [
        { start_line: 4, line: 5, side: 'RIGHT' },
        { line: 4, side: 'LEFT' },
      ],
    },
  ]);
  expect(await github.text('get_pull_request', { number: 4 })).toMatch(
    /review: changes_requested\nNearly[^]*src\/cart.ts:4 \(old side\)\nWas fine/,
  );
});

test.each([
  [{ path, line: 7 }, 'Valid RIGHT lines: 1-6'],
  [{ path, line: 6, side: 'LEFT' }, 'Valid LEFT lines: 1-5'],
  [{ path, startLine: 5, line: 4 }, 'startLine must not'],
  [{ path: 'src/card.ts', line: 1 }, 'Did you mean src/cart.ts'],
])('%j is refused before anything is posted', async (place, cause) => {
  expect(
    await github.error('review_pull_request', review({ path, line: 4, body: 'Good' }, { ...place, body: 'Bad' })),
  ).toContain(cause);
  expect([writes(), github.asked]).toEqual([[], []]);
});

test('add_comment replies to the start of a thread, from the URL of any comment in it', async () => {
  const { id } = await mock.api('POST', `${SHOP}/pulls/4/comments`, { path, line: 4, body: 'Why?' });
  const second = await mock.api('POST', `${SHOP}/pulls/4/comments`, {
    path,
    line: 4,
    body: 'Because.',
    in_reply_to_id: id,
  });
  await github.text('add_comment', { repo: `${mock.url}/acme/shop/pull/4#discussion_r${second.id}`, body: 'Agreed.' });
  expect(writes()[0].path).toBe(`${SHOP}/pulls/4/comments/${id}/replies`);
  expect(await github.text('get_pull_request', { number: 4 })).toMatch(
    new RegExp(`1 thread[^]*thread ${id} on[^]*replies\nAgreed`),
  );
});

describe('merge_pull_request', () => {
  test('merges at the head that was read, by a method that is allowed', async () => {
    await mock.api('PATCH', SHOP, { allow_merge_commit: false });
    expect(await github.text('merge_pull_request', { number: 4, expectedHead: pull.sha.slice(0, 10) })).toContain(
      'Merged #4',
    );
    expect(writes()[0].body).toEqual({ sha: pull.sha, merge_method: 'squash' });
    expect(await github.error('merge_pull_request', { number: 4, expectedHead: pull.sha })).toContain('is merged');
  });

  test.each(['legacy', 'modern'])('does not merge what was pushed while a %s client asked', async (era) => {
    const approve = () => push(mock, 'fix/discount', { 'late.txt': 'x' }).then(() => true);
    const server = await another(['acme/shop'], { approve, era });
    expect(await server.error('merge_pull_request', { number: 4, expectedHead: pull.sha })).toContain(
      'Nothing was changed',
    );
    expect((await current()).merged).toBe(false);
  });
});

test('update_pull_request edits, asks for reviews and updates the branch at its head', async () => {
  await push(mock, 'main', { 'new.txt': 'x' });
  await github.text('update_pull_request', {
    number: 4,
    title: 'Apply the discount',
    reviewers: ['mina'],
    updateBranch: true,
  });
  expect(writes().at(-1).body).toEqual({ expected_head_sha: pull.sha });
  expect(await current()).toMatchObject({ title: 'Apply the discount', requested_reviewers: [{ login: 'mina' }] });
  expect(await github.error('update_pull_request', { number: 4, state: 'closed', expectedHead: 'abcdef0' })).toContain(
    'not abcdef0',
  );
});

test('create_pull_request opens one from a branch', async () => {
  await push(mock, 'docs', { 'a.md': 'x' });
  expect(await github.text('create_pull_request', { head: 'docs', title: 'Docs', draft: true })).toContain('Opened #5');
  expect(await mock.api('GET', `${SHOP}/pulls/5`)).toMatchObject({ draft: true, base: { ref: 'main' } });
});
