import type { Writable } from 'node:stream';
import type { AuthInfo, ServerContext } from '@modelcontextprotocol/server';
import type { Caller } from '../define/context.ts';

/** Who sent a request, and where its reply goes. */
export interface Sender {
  caller: Caller;
  output: Writable;
}

/** How they travel through the SDK with each HTTP request, so that scope follows the token and not the session. */
export function asAuthInfo(sender: Sender): AuthInfo {
  return { token: '', clientId: sender.caller.id, scopes: [], extra: { sender } };
}

export function readSender(context: ServerContext): Sender {
  return context.http?.authInfo?.extra?.sender as Sender;
}
