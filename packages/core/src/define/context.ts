export type Scope = 'read' | 'full';

/** Who is calling. `id` stays the same across connections and restarts. */
export interface Caller {
  id: string;
  scope: Scope;
}

/** What core gives every handler, beside whatever the server's `configure` returned. */
export interface CallContext {
  caller: Caller;
  /** Aborts when the client cancels or vanishes, the call runs out of time, or the server stops. */
  signal: AbortSignal;
  /** Characters of text that the reply may hold. Core cuts what is longer; a handler that fits it can give the next call. */
  budget: number;
  /** Does nothing unless the client asked for progress. */
  progress(done: number, total?: number, message?: string): void;
  /**
   * The URIs of the client's roots, or undefined if it cannot give any. Call it before other work and let
   * its errors through: a 2026-07-28 client is asked by ending this round and running the handler again.
   */
  roots(): Promise<string[] | undefined>;
  /**
   * Waits for earlier changes to the same keys, then holds them until this plan is applied or dropped.
   * Call it once, in `plan`, before reading what will change.
   */
  takeTurn(...keys: string[]): Promise<void>;
}

/** The second argument of a handler, in a server whose `configure` returns `Backends`. */
export type Call<Backends> = Backends & CallContext;
