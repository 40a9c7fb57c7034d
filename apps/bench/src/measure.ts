import { readFileSync } from 'node:fs';

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export async function timed(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Takes one measurement from each side in turn, and gives each side's median. The warm-up rounds are dropped. */
export async function alternate<Side extends string>(
  sides: Record<Side, (round: number) => Promise<number>>,
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
): Promise<Record<Side, number>> {
  const samples = (Object.keys(sides) as Side[]).map((side) => ({ side, values: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { side, values } of samples) values.push(await sides[side](round));
  }
  return Object.fromEntries(samples.map(({ side, values }) => [side, median(values.slice(warmUp))])) as Record<
    Side,
    number
  >;
}

/** A process's resident memory in MB, now or at its highest. Linux only. */
export function readMemory(pid: number, which: 'now' | 'peak'): number {
  const field = which === 'peak' ? 'VmHWM' : 'VmRSS';
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
