// The sample repository acme/shop: three issues, some code, and a pull request whose CI failed.
import { type Mock, OTHER_TOKEN } from '../test/mock.ts';

export const SHOP = '/repos/acme/shop';

export const CART = `export function total(prices: number[]): number {
  let sum = 0;
  for (const price of prices) sum += price;
  return sum;
}
`;

/** Commits files on a branch, which is made from main if it is another. Gives the commit's SHA. */
export async function push({ api }: Mock, branch: string, files: Record<string, string>, root = SHOP): Promise<string> {
  const existing = await api('GET', `${root}/git/ref/heads/${branch}`).catch(() => undefined);
  const parent = await api(
    'GET',
    `${root}/git/commits/${(existing ?? (await api('GET', `${root}/git/ref/heads/main`))).object.sha}`,
  );
  const entries = Object.entries(files).map(([path, content]) => ({
    path,
    content,
    type: 'blob',
    mode: path.endsWith('.sh') ? '100755' : '100644',
  }));
  const tree = await api('POST', `${root}/git/trees`, {
    base_tree: (parent.tree ?? parent.commit.tree).sha,
    tree: entries,
  });
  const { sha } = await api('POST', `${root}/git/commits`, {
    message: `Change ${entries[0]?.path}`,
    tree: tree.sha,
    parents: [parent.sha],
  });
  await (existing
    ? api('PATCH', `${root}/git/refs/heads/${branch}`, { sha })
    : api('POST', `${root}/git/refs`, { ref: `refs/heads/${branch}`, sha }));
  return sha;
}

export async function openPull(
  mock: Mock,
  branch: string,
  files: Record<string, string>,
): Promise<{ number: number; sha: string }> {
  const sha = await push(mock, branch, files);
  const { number } = await mock.api(
    'POST',
    `${SHOP}/pulls`,
    { title: `Work on ${branch}`, head: branch, base: 'main' },
    OTHER_TOKEN,
  );
  return { number, sha };
}

/** A job's log of this many lines, with the cause a third of the way through, amid harmless talk of errors. */
export function failingLog(length: number): string {
  const cause = [
    '\u001B[41m FAIL \u001B[0m src/cart.test.ts > total > applies the discount',
    '\u001B[31mAssertionError: expected 90 to be 81\u001B[0m',
    '    at src/cart.test.ts:14:22',
  ];
  const opening = [
    '##[group]Run npm ci',
    'npm ci',
    '##[endgroup]',
    'npm error retrying a slow download',
    '##[group]Run npm test',
    'npm test',
    '##[endgroup]',
  ];
  const closing = [
    'Tests  1 failed',
    '##[error]Process completed with exit code 1.',
    'Post job cleanup.',
    'Cleaning up orphan processes',
  ];
  const noise = Array.from({ length: length - cause.length - opening.length - closing.length }, (_, index) =>
    index % 50
      ? ` \u001B[32m✓\u001B[0m src/case-${index}.test.ts > reports an error for input ${index} (3 ms)`
      : `stderr | Error: connection ${index} refused, as this test expects`,
  );
  const third = Math.floor(noise.length / 3);
  const lines = [...opening, ...noise.slice(0, third), ...cause, ...noise.slice(third), ...closing];
  return `\uFEFF${lines.map((line) => `2026-01-05T10:00:00.1234567Z ${line}`).join('\n')}\n`;
}

export async function seedShop(mock: Mock): Promise<{ number: number; sha: string }> {
  const { api } = mock;
  await push(mock, 'main', { 'src/cart.ts': CART, 'scripts/deploy.sh': '#!/bin/sh\necho deploying\n' });
  await api(
    'POST',
    `${SHOP}/issues`,
    { title: 'The total ignores discounts', body: 'A cart with a coupon is charged in full.', labels: ['bug'] },
    OTHER_TOKEN,
  );
  await api('POST', `${SHOP}/issues/1/comments`, { body: 'Confirmed: `total` never reads the coupon.' });
  await api(
    'POST',
    `${SHOP}/issues`,
    { title: 'Add a dark theme', labels: ['enhancement'], assignees: ['mina'] },
    OTHER_TOKEN,
  );
  await api('POST', `${SHOP}/issues`, { title: 'How do I export orders?' }, OTHER_TOKEN);
  const pull = await openPull(mock, 'fix/discount', {
    'src/cart.ts': CART.replace('return sum;', 'const discount = 0.9;\n  return sum * discount;'),
  });
  const annotations = [{ path: 'src/cart.test.ts', line: 14, message: 'expected 90 to be 81' }];
  const jobs = [
    { id: 7001, name: 'lint', conclusion: 'success', log: '' },
    { id: 7002, name: 'test', conclusion: 'failure', log: failingLog(60), annotations },
  ];
  mock.runs.push({ id: 501, repo: 'acme/shop', sha: pull.sha, conclusion: 'failure', jobs });
  return pull;
}
