import type { IncomingMessage } from 'node:http';
import { isJsonContentType, type JSONRPCMessage, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { LIMITS } from '../limits.ts';
import { BadMessage, MessageBuffer, toMessage } from '../protocol/message.ts';
import { claimedRevision, MODERN_REVISION } from '../protocol/revisions.ts';
import { HttpRefusal } from './respond.ts';

export interface Body {
  messages: JSONRPCMessage[];
  isBatch: boolean;
}

export function header(request: IncomingMessage, name: string): string | undefined {
  return request.headers[name] as string | undefined;
}

/** A large body is read on only after `waitForRoom` has been told its size. */
export async function readBody(request: IncomingMessage, waitForRoom: (bytes: number) => Promise<void>): Promise<Body> {
  if (!isJsonContentType(header(request, 'content-type') ?? null)) {
    throw new HttpRefusal(415, 'Send the header Content-Type: application/json.');
  }
  const buffer = new MessageBuffer();
  await new Promise<void>((resolve, reject) => {
    const add = (chunk: Buffer): void => {
      const wasSmall = buffer.length <= LIMITS.smallMessageBytes;
      buffer.add(chunk);
      if (wasSmall && buffer.length > LIMITS.smallMessageBytes) {
        request.pause();
        waitForRoom(Number(header(request, 'content-length') ?? LIMITS.messageBytes)).then(
          () => request.resume(),
          reject,
        );
      }
      if (!buffer.isTooLarge) return;
      // The rest flows by unread, so that the client can finish sending and see the refusal.
      request.off('data', add);
      resolve();
    };
    request.on('data', add).on('end', resolve);
    request.on('error', () => reject(new HttpRefusal(400, 'The request was cut off.')));
  });
  const json = buffer.take();
  if (json === undefined) throw new BadMessage(ProtocolErrorCode.ParseError, 'Parse error: the body is empty.');
  if (!Array.isArray(json)) return { messages: [toMessage(json)], isBatch: false };
  if (json.length === 0 || json.length > LIMITS.batchLength) {
    throw new BadMessage(ProtocolErrorCode.InvalidRequest, `A batch holds 1 to ${LIMITS.batchLength} messages.`);
  }
  return { messages: json.map(toMessage), isBatch: true };
}

/** Whether the header or the body claims 2026-07-28 or later. The SDK then checks that they agree. */
export function claimsModernEra(request: IncomingMessage, { messages }: Body): boolean {
  if ((header(request, 'mcp-protocol-version') ?? '') >= MODERN_REVISION && !header(request, 'mcp-session-id'))
    return true;
  return messages.some((message) => claimedRevision(message) !== undefined);
}
