import type { ServerResponse } from 'node:http';
import type {
  JSONRPCMessage,
  MessageExtraInfo,
  RequestId,
  Transport,
  TransportSendOptions,
} from '@modelcontextprotocol/server';
import type { Caller } from '../define/context.ts';
import { asAuthInfo } from '../protocol/caller.ts';
import { cancelledId } from '../protocol/message.ts';
import type { Body } from './request.ts';
import { HttpRefusal, openEventStream, sendEvent, sendJson } from './respond.ts';

const MOST_UNREAD_BYTES = 1024 * 1024;

/** A POST that is waiting for its answers. */
interface Post {
  response: ServerResponse;
  unanswered: Set<RequestId>;
  isBatch: boolean;
}

/**
 * Streamable HTTP for one 2025-era client. A lone answer goes out as JSON, and a stream opens only when something
 * precedes it. The SDK's transport must choose one way for all requests, and never frees a cancelled one.
 */
export class SessionTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  readonly #posts = new Map<RequestId, Post>();
  #pushStream?: ServerResponse;

  get isBusy(): boolean {
    return this.#posts.size > 0 || this.#pushStream !== undefined;
  }

  async start(): Promise<void> {}

  post({ messages, isBatch }: Body, caller: Caller, response: ServerResponse): void {
    const ids = messages.flatMap((message) => ('method' in message && 'id' in message ? [message.id] : []));
    const post = { response, unanswered: new Set(ids), isBatch };
    if (post.unanswered.size < ids.length || ids.some((id) => this.#posts.has(id))) {
      throw new HttpRefusal(400, 'A request with that id is still running. Give each request its own id.');
    }
    for (const id of ids) this.#posts.set(id, post);
    if (ids.length === 0) response.writeHead(202).end();
    // Streams cannot be resumed here, so nobody will ever read the answers of a POST that was dropped.
    response.on('close', () => {
      for (const requestId of post.unanswered)
        this.#deliver({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } });
    });
    for (const message of messages) this.#deliver(message, { authInfo: asAuthInfo({ caller, output: response }) });
  }

  /** A GET. It replaces an earlier one, whose client has reconnected before we saw it leave. */
  listen(response: ServerResponse): void {
    this.endPushStream();
    this.#pushStream = response;
    response.on('close', () => {
      if (this.#pushStream === response) this.#pushStream = undefined;
    });
    openEventStream(response);
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    const isAnswer = !('method' in message);
    const id = isAnswer ? message.id : options?.relatedRequestId;
    if (id === undefined) return this.#push(message);
    const post = this.#posts.get(id);
    if (!post) return;
    if (isAnswer && !post.response.headersSent && post.unanswered.size === 1) {
      sendJson(post.response, 200, post.isBatch ? [message] : message);
    } else sendEvent(post.response, message);
    if (isAnswer) this.#settle(id);
  }

  /** Keeps proxies from closing quiet streams, and makes a vanished peer show as a failed write. */
  keepAlive(): void {
    for (const response of [this.#pushStream, ...[...this.#posts.values()].map((post) => post.response)]) {
      if (!response) continue;
      openEventStream(response);
      response.write(': keep-alive\n\n');
    }
  }

  endPushStream(): void {
    this.#pushStream?.end();
    this.#pushStream = undefined;
  }

  async close(): Promise<void> {
    for (const id of this.#posts.keys()) this.#settle(id);
    this.endPushStream();
    this.onclose?.();
  }

  #push(message: JSONRPCMessage): void {
    if (!this.#pushStream) return;
    if (this.#pushStream.writableLength > MOST_UNREAD_BYTES) this.#pushStream.destroy();
    else sendEvent(this.#pushStream, message);
  }

  #deliver(message: JSONRPCMessage, extra?: MessageExtraInfo): void {
    this.onmessage?.(message, extra);
    const cancelled = cancelledId(message);
    if (cancelled !== undefined) this.#settle(cancelled);
  }

  #settle(id: RequestId): void {
    const post = this.#posts.get(id);
    this.#posts.delete(id);
    if (!post?.unanswered.delete(id) || post.unanswered.size > 0 || post.response.writableEnded) return;
    openEventStream(post.response);
    post.response.end();
  }
}
