import { binOf, startHttp } from '@plugboard/testkit';
import { readMemory } from '../measure.ts';
import { formatNumber, table } from '../report.ts';
import { load, OPEN_SESSION, repeatedCall } from './load.ts';

const ROUNDS = 10;
const CALLS = 100_000;
const SESSIONS = 10_000;
const CALL = { name: 'lookup_order', arguments: { orderId: 'A-1001' } };

/** Calls in both eras, and sessions that are opened and never used or ended, under a small heap. */
export async function soak(): Promise<void> {
  const { url, child, stop } = await startHttp({ bin: binOf('apps/orders'), nodeArgs: ['--max-old-space-size=256'] });
  const row = table('Soak, under a 256 MB heap cap', ['Calls', 'Abandoned sessions', 'Resident memory']);
  try {
    for (let round = 1; round <= ROUNDS; round++) {
      for (const era of ['legacy', 'modern'] as const)
        await load(url, await repeatedCall(url, era, CALL, 'Mina Okafor'), CALLS / ROUNDS / 2);
      await load(url, OPEN_SESSION, SESSIONS / ROUNDS);
      const megabytes = readMemory(child.pid as number, 'now');
      if (round % 2 === 0)
        row([
          formatNumber((CALLS * round) / ROUNDS),
          formatNumber((SESSIONS * round) / ROUNDS),
          `${formatNumber(megabytes)} MB`,
        ]);
    }
  } finally {
    await stop();
  }
}
