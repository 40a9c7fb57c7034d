import { waitUntilSent } from '../admission/byte-pool.ts';
import type { Turn } from '../admission/turns.ts';
import type { CallContext } from '../define/context.ts';
import { callerKey, type Exchange } from '../exchange.ts';
import { LIMITS } from '../limits.ts';
import type { Runtime } from '../runtime.ts';
import { chooseReplyLimit } from './budget.ts';

/** What a handler is given, and the way to give back what it took. */
export function openContext(
  runtime: Runtime,
  { caller, connection, progress, roots, output, client }: Exchange,
  signal: AbortSignal,
): { call: CallContext; turn: Turn; close(): Promise<void> } {
  const turn = runtime.turns.begin(signal);
  const flags = runtime.flags.forCaller(caller);
  let releaseBytes: (() => void) | undefined;
  const reserve = async (bytes: number): Promise<void> => {
    // A call that waited while it held bytes could wait for itself.
    if (bytes <= LIMITS.smallMessageBytes || releaseBytes) return;
    releaseBytes = await runtime.replyBytes.reserve(callerKey(caller), bytes, signal);
  };
  const { budget, mostLines } = chooseReplyLimit(runtime.settings, client);
  const takeTurn = turn.take;
  return {
    call: {
      caller,
      connection,
      flags,
      signal,
      progress,
      roots,
      budget,
      mostLines,
      reserve,
      takeTurn,
      ...runtime.backends,
    },
    turn,
    async close() {
      turn.end();
      // The caller's next call may go to another replica, which must know by then.
      if (flags.saving) await flags.saving;
      if (releaseBytes) void waitUntilSent(output).then(releaseBytes);
    },
  };
}
