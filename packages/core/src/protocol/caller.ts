import type { AuthInfo, ServerContext } from '@modelcontextprotocol/server';
import type { Caller } from '../define/context.ts';

/** How a caller travels through the SDK with each HTTP request, so that scope follows the token and not the session. */
export function asAuthInfo(caller: Caller): AuthInfo {
  return { token: '', clientId: caller.id, scopes: [], extra: { caller } };
}

export function callerOf(context: ServerContext): Caller {
  return context.http?.authInfo?.extra?.caller as Caller;
}
