export type Era = 'legacy' | 'modern';

export const REVISION: Record<Era, string> = { legacy: '2025-11-25', modern: '2026-07-28' };

export interface StdioTarget {
  command: string[];
  /** The whole environment. By default it is inherited. */
  env?: Record<string, string>;
}

export interface HttpTarget {
  url: string;
  headers?: Record<string, string>;
}

export interface Sample {
  name: string;
  arguments?: Record<string, unknown>;
}

/** What the session may ask of a server beyond listing it. All of it is optional. */
export interface Config {
  /** Calls that succeed and are safe to repeat. */
  calls?: Sample[];
  resources?: string[];
  prompts?: Sample[];
  /** A call that takes about a second, to cancel. */
  slow?: Sample;
  /** A call that needs a person's approval. It is approved once in each session. */
  write?: Sample;
  /** A reading call whose answer changes when `write` is applied. */
  witness?: Sample;
  /** Regular expressions for text that may differ between transcripts. */
  masks?: string[];
  /** Turns on the checks of what Plugboard's core promises. */
  guardrails?: { readOnlyHeaders?: Record<string, string>; auditFolder?: string };
  /** How long to wait for one answer. The default is 15,000. */
  timeoutMs?: number;
}

/** The check could not start, which says nothing about the server. */
export class CannotRun extends Error {}
