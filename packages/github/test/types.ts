import type { IncomingHttpHeaders } from 'node:http';

export type Json = ReturnType<typeof JSON.parse>;

/** A request that reached the proxy. */
export interface Seen {
  method: string;
  path: string;
  rawPath: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body?: Json;
  status?: number;
  time: number;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: Json;
  body?: string | Buffer;
  /** Closes the connection halfway through the body, or before any reply. */
  fault?: 'cut' | 'drop';
}

/** `forward` gives what would have been answered without this handler. */
export type Handler = (seen: Seen, forward: () => Promise<Reply>, match: string[]) => Reply | Promise<Reply>;

/** Calls the emulator directly, unseen and unchecked. */
export type Api = (method: string, path: string, body?: unknown, token?: string) => Promise<Json>;
