import type { JSONRPCMessage, JSONRPCRequest } from '@modelcontextprotocol/server';
import type { Exchange } from '../exchange.ts';
import { subscribe } from '../call/resources.ts';
import type { OnChange } from '../watches.ts';
import type { Caller } from '../define/context.ts';
import { LIMITS } from '../limits.ts';
import type { Runtime } from '../runtime.ts';
import { MODERN_REVISION } from './revisions.ts';

export function isListen(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'id' in message && 'method' in message && message.method === 'subscriptions/listen';
}

/**
 * The SDK answers `subscriptions/listen` itself and tells the server nothing. So the watches start here, before it sees
 * the request, and last until `signal` aborts. URIs that were refused are taken out, which its acknowledgement then shows.
 */
export async function watchForListen(
  runtime: Runtime,
  request: JSONRPCRequest,
  { caller, signal, onChange }: { caller: Caller; signal: AbortSignal; onChange: OnChange },
): Promise<void> {
  const filter = request.params?.notifications as { resourceSubscriptions?: unknown } | undefined;
  const uris = filter?.resourceSubscriptions;
  if (!filter || !Array.isArray(uris) || !uris.every((uri) => typeof uri === 'string')) return;

  const leaving = new Map<string, () => void>();
  for (const uri of new Set(uris.slice(0, LIMITS.watchedResources))) {
    const own = AbortSignal.any([signal]);
    const exchange: Exchange = {
      caller,
      signal: own,
      revision: MODERN_REVISION,
      canAskPerson: false,
      progress() {},
      roots: async () => undefined,
    };
    await subscribe(runtime, exchange, uri, onChange).then(
      (leave) => leaving.set(uri, leave),
      () => {},
    );
  }
  const leaveAll = (): void => leaving.forEach((leave) => leave());
  if (signal.aborted) leaveAll();
  else signal.addEventListener('abort', leaveAll);
  filter.resourceSubscriptions = [...leaving.keys()];
}
