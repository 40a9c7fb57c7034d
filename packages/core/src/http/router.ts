import type { IncomingMessage, ServerResponse } from 'node:http';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { BytePool } from '../admission/byte-pool.ts';
import { callRecord } from '../audit/records.ts';
import type { HttpSettings } from '../settings.ts';
import type { Caller } from '../define/context.ts';
import { callerKey } from '../exchange.ts';
import { LIMITS } from '../limits.ts';
import { logUnexpected } from '../log.ts';
import { BadMessage } from '../protocol/message.ts';
import type { Runtime } from '../runtime.ts';
import { type Authenticator, METADATA_PATH } from './auth.ts';
import { endOfTurn } from './end-of-turn.ts';
import { LegacyEndpoint } from './legacy.ts';
import { ModernEndpoint } from './modern.ts';
import { type Body, claimsModernEra, header, readBody } from './request.ts';
import { HttpRefusal, sendJson } from './respond.ts';

const EVERY_INTERFACE = new Set(['0.0.0.0', '[::]']);

function toRefusal(error: unknown): HttpRefusal {
  if (error instanceof HttpRefusal) return error;
  if (error instanceof BadMessage)
    return new HttpRefusal(error.isTooLarge ? 413 : 400, error.message, {}, error.response);
  logUnexpected(error);
  return new HttpRefusal(500, "Unexpected error. The server's stderr has the details.");
}

/** The front door: checks where a request comes from and who sent it, then hands it to its era's endpoint. */
export class Router {
  isDraining = false;
  readonly #runtime: Runtime;
  readonly #auth: Authenticator;
  readonly #hostnames: string[];
  readonly #legacy: LegacyEndpoint;
  readonly #modern: ModernEndpoint;
  readonly #requestBytes = new BytePool(LIMITS.requestBytesInFlight);

  constructor(runtime: Runtime, settings: HttpSettings, auth: Authenticator) {
    const named = [settings.host, settings.publicUrl?.hostname].filter((name) => name !== undefined);
    this.#runtime = runtime;
    this.#auth = auth;
    this.#hostnames = [...localhostAllowedHostnames(), ...named.filter((name) => !EVERY_INTERFACE.has(name))];
    this.#legacy = new LegacyEndpoint(runtime, settings);
    this.#modern = new ModernEndpoint(runtime);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await this.#route(request, response);
    } catch (error) {
      const { status, body, headers } = toRefusal(error);
      if (response.headersSent) response.destroy();
      else sendJson(response, status, body, headers);
    }
  }

  endPushStreams(): void {
    this.#legacy.endPushStreams();
    this.#modern.endPushStreams();
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?', 1);
    // Probes come to a pod's own address, so they skip the Host check. They reveal nothing.
    if (path === '/healthz') return sendJson(response, 200, { status: 'ok' });
    if (path === '/readyz')
      return sendJson(response, this.isDraining ? 503 : 200, { status: this.isDraining ? 'draining' : 'ready' });
    this.#checkSource(request);
    const metadata = path.startsWith(METADATA_PATH) && this.#auth.metadata;
    if (metadata) return sendJson(response, 200, metadata);
    if (path !== '/mcp' && path !== '/mcp/') {
      throw new HttpRefusal(404, 'Use Streamable HTTP at /mcp. The old HTTP+SSE transport is not served.');
    }

    const caller = await this.#auth.identify(header(request, 'authorization'));
    if (request.method === 'GET') return this.#legacy.get(request, response, caller);
    if (request.method === 'DELETE') return this.#legacy.delete(request, response, caller);
    if (request.method !== 'POST') throw new HttpRefusal(405, 'Use POST.', { allow: 'GET, POST, DELETE' });
    const body = await readBody(request, (bytes) => this.#reserveUntilAnswered(caller, bytes, response));
    await endOfTurn();
    // From here on its leaving is watched for, but that would miss a client that has left already.
    if (request.socket.destroyed) return;
    if (caller.scope === 'read') this.#challengeWrites(caller, body);
    await (claimsModernEra(request, body) ? this.#modern : this.#legacy).post(request, response, caller, body);
  }

  async #reserveUntilAnswered(caller: Caller, bytes: number, response: ServerResponse): Promise<void> {
    const closed = new AbortController();
    response.on('close', () => closed.abort(new HttpRefusal(400, 'The request was cut off.')));
    const release = await this.#requestBytes.reserve(callerKey(caller), bytes, closed.signal);
    if (closed.signal.aborted) release();
    else response.on('close', release);
  }

  /** Stops DNS rebinding, and pages on other sites. */
  #checkSource(request: IncomingMessage): void {
    if (!validateHostHeader(header(request, 'host'), this.#hostnames).ok) {
      throw new HttpRefusal(
        403,
        'This server does not answer to that Host. To reach it by that name, start it with --public-url.',
      );
    }
    if (!validateOriginHeader(header(request, 'origin'), this.#hostnames).ok) {
      throw new HttpRefusal(403, 'Requests from that Origin are not allowed.');
    }
  }

  /** The pipeline would not find the tool anyway. A 403 tells an OAuth client that more scope would help. */
  #challengeWrites(caller: Caller, { messages }: Body): void {
    const { catalogs, audit } = this.#runtime;
    for (const message of messages) {
      if (!('method' in message) || message.method !== 'tools/call') continue;
      const name = message.params?.name;
      if (typeof name !== 'string' || !catalogs.full.tools.has(name) || catalogs.read.tools.has(name)) continue;
      const refusal = this.#auth.needsWriteScope();
      const record = callRecord({ caller }, { method: message.method, name, arguments: message.params?.arguments });
      audit.write({ ...record, outcome: 'refused', error: refusal.message });
      throw refusal;
    }
  }
}
