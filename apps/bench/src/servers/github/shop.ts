import { binOf, type Launch } from '@plugboard/testkit';
import { failingLog, openPull, push, seedShop, SHOP } from '../../../../../packages/github/sample/shop.ts';
import { type Mock, startMock, TOKEN } from '../../../../../packages/github/test/mock.ts';

export { openPull, push, SHOP };

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

export const writeSource = (lines: number): string =>
  range(lines)
    .map((line) => `export const price${line} = ${line};\n`)
    .join('');

const SYMPTOMS = [
  'shows the wrong total after a refund',
  'times out on a slow connection',
  'loses its filters on reload',
];
const PLACES = ['Checkout', 'The order list', 'Product search', 'The invoice page', 'The admin dashboard'];

/** The sample shop on the emulator, with this many open issues and a failed job of this many log lines. */
export async function startShop(issues: number, logLines: number): Promise<{ mock: Mock; server: Launch }> {
  const mock = await startMock();
  await seedShop(mock);
  for (const index of range(issues - 3)) {
    const title = `${PLACES[index % PLACES.length]} ${SYMPTOMS[index % SYMPTOMS.length]}`;
    await mock.api('POST', `${SHOP}/issues`, {
      title,
      body: 'Steps to reproduce. '.repeat(40),
      labels: index % 3 ? [] : ['enhancement'],
    });
  }
  for (const job of mock.runs.flatMap(({ jobs }) => jobs)) job.log = failingLog(logLines);
  // The pause that GitHub asks for between writes would only be measured as waiting.
  const args = ['acme/shop', '--api-url', mock.url, '--write-gap', '0'];
  return { mock, server: { bin: binOf('packages/github'), args, env: { GITHUB_TOKEN: TOKEN } } };
}
