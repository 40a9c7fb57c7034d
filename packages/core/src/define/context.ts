export type Scope = 'read' | 'full';

/** Who is calling. */
export interface Caller {
  /** Stays the same across connections and restarts. */
  id: string;
  scope: Scope;
  /** Tells apart callers that have one `id`, such as the holders of two deployments' tokens. */
  credential?: string;
}

/** Facts about a caller that every replica must know, such as that it has read private content. */
export interface CallerFlags {
  /** It never fails, so a read can call it while the store is down. */
  raise(name: string): void;
  /** Whether this process raised it. It asks no store. */
  isRaisedHere(name: string): boolean;
  /** Throws if the store is down. */
  isRaised(name: string): Promise<boolean>;
}

/** What core gives every handler, beside whatever the server's `configure` returned. */
export interface CallContext {
  caller: Caller;
  /** Names the stdio process or the HTTP session, which is usually one chat. A request with no session has none. */
  connection?: string;
  flags: CallerFlags;
  /** Aborts when the client cancels or vanishes, the call runs out of time, or the server stops. */
  signal: AbortSignal;
  /** UTF-8 bytes of text that the reply may hold. Core cuts what is longer. A handler that returns a page can ignore it. */
  budget: number;
  /** Set for a host that also cuts a reply at so many lines. */
  mostLines?: number;
  /** Waits until there is memory for a large reply, such as an image. Call it once, before loading that many bytes. */
  reserve(bytes: number): Promise<void>;
  /** Does nothing unless the client asked for progress. */
  progress(done: number, total?: number, message?: string): void;
  /**
   * The URIs of the client's roots, or undefined if it cannot give any. Call it before other work and let
   * its errors through: a 2026-07-28 client is asked by ending this round and running the handler again.
   */
  roots(): Promise<string[] | undefined>;
  /**
   * Waits for earlier changes to the same keys, in every process on this store, then holds them until this plan is
   * applied or dropped. Call it once, in `plan`, before reading what will change.
   */
  takeTurn(...keys: string[]): Promise<void>;
}

/** The second argument of a handler, in a server whose `configure` returns `Backends`. */
export type Call<Backends> = Backends & CallContext;
