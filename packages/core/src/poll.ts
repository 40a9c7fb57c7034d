import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_PAUSE_MS = 25;

/** Tries until `attempt` gives a result: at once and often at first, since most waits are short. */
export async function poll<Result>(
  attempt: () => Result | undefined | Promise<Result | undefined>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    signal?.throwIfAborted();
    const result = await attempt();
    if (result !== undefined) return result;
    await sleep(Math.min(Math.ceil(tries / 10), LONGEST_PAUSE_MS));
  }
}
