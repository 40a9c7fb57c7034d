import { describe, expect, test } from 'vitest';
import { SHOP } from '../../sample/shop.ts';
import { range, useShop } from '../../test/harness.ts';

const { mock, github, another, writes } = await useShop();
const issue = (number) => mock.api('GET', `${SHOP}/issues/${number}`);
const labelsOf = async (number) => (await issue(number)).labels.map(({ name }) => name);

test('labels, assigns and closes many issues under one approval, and keeps the other labels', async () => {
  const changes = [
    { numbers: [1, 2], addLabels: ['needs/review'], assign: ['jonas'] },
    { numbers: [2], removeLabels: ['Enhancement', 'absent'], unassign: ['mina'] },
    { numbers: [3], state: 'not_planned', comment: 'See the manual.' },
  ];
  expect(await github.text('update_issues', { changes })).toContain('Updated 3 issues.');
  expect(github.asked).toEqual([
    expect.stringMatching(
      /PUBLIC[^]*#1, #2: add labels: needs\/review; assign: jonas[^]*not planned; comment:\nSee the manual\./,
    ),
  ]);
  expect([await labelsOf(1), await labelsOf(2)]).toEqual([['bug', 'needs/review'], ['needs/review']]);
  expect((await issue(2)).assignees.map(({ login }) => login)).toEqual(['jonas']);
  expect(await issue(3)).toMatchObject({ state: 'closed', state_reason: 'not_planned', comments: 1 });
});

test('spaces its writes a second apart', async () => {
  const paced = await another(['acme/shop'], { args: ['acme/shop', '--api-url', mock.url] });
  await paced.text('update_issues', { changes: [{ numbers: [1, 2, 3], state: 'closed' }] });
  expect(writes()[2].time - writes()[0].time).toBeGreaterThan(1500);
});

test('says so when GitHub drops a label', async () => {
  mock.on(`POST ${SHOP}/issues/1/labels`, { json: [{ name: 'bug' }] });
  expect(await github.error('update_issues', { changes: [{ numbers: [1], addLabels: ['enhancement'] }] })).toContain(
    '#1 label: GitHub dropped the label enhancement',
  );
});

test('a failure midway says what was done and what was not tried', async () => {
  mock.on(`PATCH ${SHOP}/issues/2`, { status: 502 });
  expect(await github.error('update_issues', { changes: [{ numbers: [1, 2, 3], state: 'closed' }] })).toMatch(
    /Stopped at #2.*unknown.*\nDone: #1 set state.\nNot tried: #3/,
  );
  expect(writes()).toHaveLength(2);
});

test.each([
  [{ numbers: [1, 99], state: 'closed' }, '404'],
  [{ numbers: [1] }, 'changes nothing'],
  [{ numbers: range(101), state: 'closed' }, 'at most 100'],
])('a bad batch is refused before any write (%#)', async (change, cause) => {
  expect(await github.error('update_issues', { changes: [change] })).toContain(cause);
  expect(writes()).toEqual([]);
});

describe('create_issue', () => {
  test('previews the exact text, who will see it and a mistyped label', async () => {
    const preview = await github.text('create_issue', {
      title: 'T',
      body: 'a <!-- b -->\n c',
      labels: ['bugs'],
      dryRun: true,
    });
    expect(preview).toMatch(/acme\/shop, a PUBLIC repository.\nTitle: T\n[^]*Did you mean bug\?\n\na <!-- b -->\n c/);
    expect(writes()).toEqual([]);
  });

  test('says so when GitHub drops its labels', async () => {
    mock.on(`POST ${SHOP}/issues`, async (_, forward) => ({
      status: 201,
      json: { ...(await forward()).json, labels: [] },
    }));
    expect(await github.text('create_issue', { title: 'T', labels: ['bug'] })).toMatch(
      /Created #5.*\nGitHub dropped the label bug/,
    );
  });
});

test.each(['Use `ptr<int>` & $HOME {owner}\r\n😀', '12n', 'It prints "12n'])(
  'add_comment posts %j unchanged',
  async (body) => {
    await github.text('add_comment', { number: 2, body });
    expect((await mock.api('GET', `${SHOP}/issues/2/comments`))[0].body).toBe(body);
  },
);
