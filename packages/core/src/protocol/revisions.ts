import {
  type JSONRPCMessage,
  PROTOCOL_VERSION_META_KEY,
  UnsupportedProtocolVersionError,
} from '@modelcontextprotocol/server';

export const MODERN_REVISION = '2026-07-28';

/** What the specification says to assume of a 2025-era request that names none. */
export const ASSUMED_REVISION = '2025-03-26';

export function claimedRevision(message: JSONRPCMessage): unknown {
  return 'method' in message ? message.params?._meta?.[PROTOCOL_VERSION_META_KEY] : undefined;
}

/** The error for a request in an unknown revision. On stdio, the SDK checks only a connection's first request. */
export function unsupportedRevision(message: JSONRPCMessage): JSONRPCMessage | undefined {
  const requested = claimedRevision(message);
  if (typeof requested !== 'string' || requested === MODERN_REVISION || !('id' in message)) return undefined;
  const {
    code,
    message: text,
    data,
  } = new UnsupportedProtocolVersionError({ supported: [MODERN_REVISION], requested });
  return { jsonrpc: '2.0', id: message.id, error: { code, message: text, data } };
}
