import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler, type McpHttpHandler } from '@modelcontextprotocol/server';
import type { Caller } from '../define/context.ts';
import { asAuthInfo } from '../protocol/caller.ts';
import { isListen, watchForListen } from '../protocol/listen.ts';
import { createMcpServer } from '../protocol/mcp-server.ts';
import type { Runtime } from '../runtime.ts';
import type { Body } from './request.ts';

/** Serves 2026-07-28 requests, which carry all that is needed to answer them, through the SDK's handler. */
export class ModernEndpoint {
  readonly #runtime: Runtime;
  readonly #requests: McpHttpHandler;
  /** Listen streams have a handler of their own, so that draining can end them and let calls finish. */
  readonly #listens: McpHttpHandler;
  readonly #onChange = (uri: string): void => this.#listens.notify.resourceUpdated(uri);

  constructor(runtime: Runtime) {
    const handler = (): McpHttpHandler =>
      createMcpHandler(
        // The SDK has checked that this header agrees with the body.
        ({ requestInfo }) =>
          createMcpServer(runtime, { era: 'modern', onlyMethod: requestInfo?.headers.get('mcp-method') ?? undefined }),
        { legacy: 'reject' },
      );
    this.#runtime = runtime;
    this.#requests = handler();
    this.#listens = handler();
  }

  async post(
    request: IncomingMessage,
    response: ServerResponse,
    caller: Caller,
    { messages, isBatch }: Body,
  ): Promise<void> {
    const [message] = messages;
    const options = { authInfo: asAuthInfo({ caller, output: response }), parsedBody: isBatch ? messages : message };
    await getRequestListener(async (webRequest) => {
      if (isBatch || !message || !isListen(message)) return this.#requests.fetch(webRequest, options);
      const listen = new AbortController();
      response.on('close', () => listen.abort());
      await watchForListen(this.#runtime, message, { caller, signal: listen.signal, onChange: this.#onChange });
      return this.#listens.fetch(webRequest, options);
    })(request, response);
  }

  endPushStreams(): void {
    void this.#listens.close();
  }
}
