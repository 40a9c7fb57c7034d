import { isUtf8 } from 'node:buffer';
import {
  type JSONRPCErrorResponse,
  type JSONRPCMessage,
  parseJSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
} from '@modelcontextprotocol/server';
import { LIMITS } from '../limits.ts';
import { findStructureProblem } from '../text/json-limits.ts';

const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[^"\\\p{Cc}]*")`;
const SIMPLE_MEMBER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${SIMPLE_MEMBER}\s*,\s*)*${ID}\s*,`, 'u');
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}\s*(?:,\s*${SIMPLE_MEMBER}\s*)*\}\s*$`, 'u');
const EDGE_BYTES = 256;

/** Bytes that are not a message we can take, and the error that answers them. */
export class BadMessage extends Error {
  readonly response: JSONRPCErrorResponse;
  readonly isTooLarge: boolean;

  constructor(code: number, message: string, id?: RequestId, isTooLarge = false) {
    super(message);
    this.response = errorResponse(code, message, id);
    this.isTooLarge = isTooLarge;
  }
}

/** An id that could not be read is left out: MCP's schema does not allow JSON-RPC's null. */
export function errorResponse(code: number, message: string, id?: RequestId): JSONRPCErrorResponse {
  return { jsonrpc: '2.0', ...(id !== undefined && { id }), error: { code, message } };
}

/** Clients put the id first or last. Finding it there lets a refusal reach the call that is waiting for it. */
function idAtEdges(bytes: Buffer): RequestId | undefined {
  const found =
    LEADING_ID.exec(bytes.toString('utf8', 0, EDGE_BYTES)) ?? TRAILING_ID.exec(bytes.subarray(-EDGE_BYTES).toString());
  return found?.[1] === undefined ? undefined : (JSON.parse(found[1]) as RequestId);
}

/** Gathers one message's bytes. Past the size limit it keeps only the edges, so memory stays bounded. */
export class MessageBuffer {
  #chunks: Buffer[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  get isTooLarge(): boolean {
    return this.#length > LIMITS.messageBytes;
  }

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    if (this.isTooLarge && this.#chunks.length > 3) this.#chunks.splice(1, this.#chunks.length - 3);
  }

  /** Empties the buffer and returns the JSON that it held, or undefined if it was blank. Throws `BadMessage`. */
  take(): unknown {
    const { isTooLarge } = this;
    const bytes = this.#chunks.length === 1 ? (this.#chunks[0] as Buffer) : Buffer.concat(this.#chunks);
    this.#chunks = [];
    this.#length = 0;

    const problem = isTooLarge
      ? `The message is over the limit of ${LIMITS.messageBytes / 1024 / 1024} MiB. Send it in parts.`
      : findStructureProblem(bytes);
    if (problem) throw new BadMessage(ProtocolErrorCode.InvalidRequest, problem, idAtEdges(bytes), isTooLarge);
    if (!isUtf8(bytes))
      throw new BadMessage(ProtocolErrorCode.ParseError, 'Parse error: the message is not UTF-8.', idAtEdges(bytes));
    const text = bytes.toString().trim();
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      throw new BadMessage(ProtocolErrorCode.ParseError, 'Parse error: the message is not JSON.');
    }
  }
}

export function toMessage(json: unknown): JSONRPCMessage {
  try {
    parseJSONRPCMessage(json);
    // This is how Go and Python clients send no arguments.
    const { params } = json as { params?: { arguments?: unknown } };
    if (params?.arguments === null) delete params.arguments;
    return json as JSONRPCMessage;
  } catch {
    const id = (json as { id?: unknown } | null)?.id;
    const advice =
      'Invalid request: expected {"jsonrpc": "2.0", "id": a string or integer, "method": a string, "params": an object}.';
    throw new BadMessage(
      ProtocolErrorCode.InvalidRequest,
      advice,
      typeof id === 'string' || Number.isSafeInteger(id) ? (id as RequestId) : undefined,
    );
  }
}

/** The id of the request that this message cancels, if it is a cancellation. */
export function cancelledId(message: JSONRPCMessage): RequestId | undefined {
  const isCancellation = 'method' in message && message.method === 'notifications/cancelled';
  return isCancellation ? (message.params?.requestId as RequestId | undefined) : undefined;
}
