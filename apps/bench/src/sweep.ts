import assert from 'node:assert/strict';
import { connect, countTokens } from '@plugboard/testkit';
import { median, readMemory, timed } from './measure.ts';
import { formatNumber, table } from './report.ts';
import type { Suite, Workload } from './suite.ts';

const ROUNDS = 6;
const TRANSPORTS = ['stdio', 'http'] as const;

interface Pass {
  tools: Map<string, { ms: number; tokens: number }>;
  peakMegabytes: number;
}

async function pass({ server, calls }: Workload, transport: (typeof TRANSPORTS)[number]): Promise<Pass> {
  const session = await connect({ ...server, transport, approve: true });
  try {
    const listed = (await session.client.listTools()).tools.map(({ name }) => name);
    assert.deepEqual(calls.map(({ tool }) => tool).sort(), listed.sort(), 'The workload must call each tool.');
    const tools: Pass['tools'] = new Map();
    for (const { tool, input, expect } of calls) {
      const times: number[] = [];
      let answer = '';
      for (let round = 0; round < ROUNDS; round++) {
        const given = await input(TRANSPORTS.indexOf(transport) * ROUNDS + round);
        times.push(await timed(async () => (answer = await session.text(tool, given))));
        assert.match(answer, expect, `${tool} gave a wrong answer: ${answer.slice(0, 300)}`);
      }
      tools.set(tool, { ms: median(times.slice(1)), tokens: await countTokens(answer) });
    }
    return { tools, peakMegabytes: readMemory(session.pid, 'peak') };
  } finally {
    await session.close();
  }
}

/** Times every tool of a server, over both transports, at both sizes. */
export async function sweep(name: string, suite: Suite): Promise<void> {
  const sizes: Pass[][] = [];
  for (const size of ['small', 'large'] as const) {
    const workload = await suite.workload(size);
    try {
      sizes.push([await pass(workload, 'stdio'), await pass(workload, 'http')]);
    } finally {
      await workload.stop?.();
    }
  }
  const headings = ['Small', 'Large'].flatMap((size) => [`${size}: stdio ms`, 'HTTP ms', 'tokens']);
  const row = table(`${name}: every tool`, ['Tool', ...headings]);
  for (const tool of sizes[0]?.[0]?.tools.keys() ?? []) {
    const cells = sizes.flatMap((passes) => [
      ...passes.map(({ tools }) => tools.get(tool)?.ms),
      passes[0]?.tools.get(tool)?.tokens,
    ]);
    row([`\`${tool}\``, ...cells.map((value) => formatNumber(value ?? Number.NaN))]);
  }
  row([
    'Peak memory',
    ...sizes.flatMap((passes) => [...passes.map(({ peakMegabytes }) => `${formatNumber(peakMegabytes)} MB`), '']),
  ]);
}
