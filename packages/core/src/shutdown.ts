import { logUnexpected } from './log.ts';
import type { Runtime } from './runtime.ts';

const FINISH_WRITES_MS = 10_000;
const CLOSE_BACKENDS_MS = 2000;

/** A transport that is serving. */
export interface Listener {
  /** Resolves if it ends by itself, as stdio does when stdin closes. */
  ended?: Promise<void>;
  /** Stops taking requests, and lets those in flight finish where the transport allows. */
  drain(): Promise<void>;
}

/** Waits for `work`, but no longer than `ms`. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  clearTimeout(timer);
}

async function closeAndExit(code: number, runtime: Runtime): Promise<never> {
  runtime.gate.close();
  await atMost(FINISH_WRITES_MS, runtime.gate.idle());
  await atMost(CLOSE_BACKENDS_MS, Promise.all([runtime.watches.close(), runtime.closeBackends()]));
  // The last replies and audit records are a few promise steps behind their calls.
  await new Promise(setImmediate);
  if (process.stdout.writableLength > 0)
    await atMost(CLOSE_BACKENDS_MS, new Promise<void>((resolve) => process.stdout.end(resolve)));
  process.exit(code);
}

let exiting: Promise<never> | undefined;

/** Aborts the calls that are left, lets writes that have begun finish, closes the backends once, and exits. */
export function exit(code: number, runtime: Runtime): Promise<never> {
  return (exiting ??= closeAndExit(code, runtime));
}

export function stopOnSignals(runtime: Runtime, listener: Listener): void {
  let isStopping = false;
  const stop = async (): Promise<void> => {
    // A second signal skips the wait.
    if (!isStopping) {
      isStopping = true;
      await listener.drain();
    }
    await exit(0, runtime);
  };
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, stop);
  void listener.ended?.then(stop);
  // Node's own report would not be redacted.
  process.on('unhandledRejection', logUnexpected);
  process.on('uncaughtException', (error) => {
    logUnexpected(error);
    void exit(1, runtime);
  });
  // A host that has gone takes stderr with it; that must not count as a crash.
  process.stderr.on('error', () => {});
}
