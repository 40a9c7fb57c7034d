import { codeOf, messageOf, RequestFailed } from '@plugboard/core';
import type { ServerEntry } from './config/entry.ts';

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

export function readHttpStatus(error: unknown): number | undefined {
  // The SDK's error for the old SSE transport has it as its code.
  const { status, code } = error as { status?: number; code?: unknown };
  return status ?? (typeof code === 'number' && code > 0 ? code : undefined);
}

/** Why a server could not be opened, and what to do next. */
export function describeFailure(name: string, entry: ServerEntry, error: unknown): string {
  const cause = rootCause(error);
  if ('command' in entry) {
    if (codeOf(cause) !== 'ENOENT') return `${name} did not start: ${messageOf(error)}`;
    const advice = entry.command.includes(' ')
      ? 'Its arguments belong in "args".'
      : 'Install it, or give its full path.';
    return `${name} did not start: there is no program "${entry.command}". ${advice}`;
  }
  // The rest of an address may be a secret.
  const where = `${name} at ${new URL(entry.url).origin}`;
  const status = readHttpStatus(error);
  if (status === 401 || status === 403)
    return `${where} answered HTTP ${status}. Give it a valid token in "headers", as "Authorization": "Bearer \${TOKEN}".`;
  if (status) return `${where} answered HTTP ${status}. Check its "url", which usually ends in /mcp.`;
  return `${where} cannot be reached: ${cause instanceof RequestFailed ? cause.reason : messageOf(cause)}. Check that it is running, and its "url".`;
}
