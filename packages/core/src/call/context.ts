import type { CallContext } from '../define/context.ts';

const CONTROLLER = Symbol('controller');

/** Shared by all calls: a getter written in the literal would give each context a shape of its own. */
const SIGNAL: PropertyDescriptor = {
  enumerable: true,
  get(this: { [CONTROLLER]: AbortController }) {
    return this[CONTROLLER].signal;
  },
};

/** What a handler gets. Its signal is made on first use, since on Node 20 that costs as much as a small read. */
export function contextOf(
  { caller, connection, flags, progress, roots, budget, takeTurn }: Omit<CallContext, 'signal'>,
  controller: AbortController,
  backends: object,
): CallContext {
  const call = { caller, connection, flags, progress, roots, budget, takeTurn, [CONTROLLER]: controller };
  return Object.assign(Object.defineProperty(call, 'signal', SIGNAL), backends) as unknown as CallContext;
}
