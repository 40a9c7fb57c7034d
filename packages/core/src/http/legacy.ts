import type { IncomingMessage, ServerResponse } from 'node:http';
import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server';
import type { HttpSettings } from '../settings.ts';
import type { Caller } from '../define/context.ts';
import { digest } from '../digest.ts';
import { createMcpServer } from '../protocol/mcp-server.ts';
import { ASSUMED_REVISION } from '../protocol/revisions.ts';
import type { Runtime } from '../runtime.ts';
import { type Body, header } from './request.ts';
import { HttpRefusal } from './respond.ts';
import { SessionTransport } from './session-transport.ts';
import { type Session, Sessions } from './sessions.ts';

function checkAccept(request: IncomingMessage, ...types: string[]): void {
  const accept = header(request, 'accept') ?? '*/*';
  if (accept.includes('*/*') || types.every((type) => accept.includes(type))) return;
  throw new HttpRefusal(406, `The Accept header must list ${types.join(' and ')}.`);
}

/** Serves clients of 2025-11-25 and earlier: with sessions, or under `--stateless` one request at a time. */
export class LegacyEndpoint {
  readonly #runtime: Runtime;
  readonly #sessions?: Sessions;

  constructor(runtime: Runtime, settings: HttpSettings) {
    this.#runtime = runtime;
    this.#sessions = settings.stateless ? undefined : new Sessions(settings);
  }

  async post(
    request: IncomingMessage,
    response: ServerResponse,
    caller: Caller,
    { messages, isBatch }: Body,
  ): Promise<void> {
    checkAccept(request, 'application/json', 'text/event-stream');
    const isOpening = messages.some((message) => 'method' in message && message.method === 'initialize');
    if (isOpening && isBatch) throw new HttpRefusal(400, 'Send initialize alone, not in a batch.');
    const revision = isOpening ? ASSUMED_REVISION : this.#readRevision(request);

    let transport: SessionTransport;
    if (!this.#sessions) {
      transport = new SessionTransport();
      await createMcpServer(this.#runtime, { era: 'legacy', statelessRevision: revision }).connect(transport);
    } else if (isOpening) {
      const session = this.#sessions.open(caller);
      transport = session.transport;
      await createMcpServer(this.#runtime, { era: 'legacy', connection: digest(session.id) }).connect(transport);
      response.setHeader('mcp-session-id', session.id);
    } else transport = this.#session(request, caller).transport;
    transport.post({ messages, isBatch }, caller, response);
  }

  get(request: IncomingMessage, response: ServerResponse, caller: Caller): void {
    const { transport } = this.#session(request, caller);
    checkAccept(request, 'text/event-stream');
    transport.listen(response);
  }

  delete(request: IncomingMessage, response: ServerResponse, caller: Caller): void {
    const session = this.#session(request, caller);
    this.#sessions?.end(session);
    response.writeHead(200).end();
  }

  /** Ends the streams that would otherwise stay open for ever. */
  endPushStreams(): void {
    for (const { transport } of this.#sessions?.all() ?? []) transport.endPushStream();
  }

  #readRevision(request: IncomingMessage): string {
    const revision = header(request, 'mcp-protocol-version') ?? ASSUMED_REVISION;
    if (SUPPORTED_PROTOCOL_VERSIONS.includes(revision)) return revision;
    throw new HttpRefusal(
      400,
      `Unsupported MCP-Protocol-Version. Use one of ${SUPPORTED_PROTOCOL_VERSIONS.join(', ')}.`,
    );
  }

  #session(request: IncomingMessage, caller: Caller): Session {
    const id = header(request, 'mcp-session-id');
    if (this.#sessions && id) return this.#sessions.resume(caller, id);
    if (request.method === 'POST')
      throw new HttpRefusal(400, 'Send initialize first, then its Mcp-Session-Id with every request.');
    throw new HttpRefusal(405, 'Without a session, only POST is served. The old HTTP+SSE transport is not.', {
      allow: 'POST',
    });
  }
}
