import type { Era } from '../config.ts';
import type { Transcript } from '../transcript.ts';
import type { Probe } from './probe.ts';

export interface Step {
  id: string;
  era?: Era;
  transport?: Transcript['transport'];
  /** The server capability without which it is skipped. */
  needs?: string;
  /** What to send, given the session so far. An empty list skips the step, for the reason in `lacking`. */
  send: Probe[] | ((soFar: Transcript) => Probe[]);
  lacking?: string;
  atOnce?: boolean;
  isRough?: boolean;
  varies?: boolean;
}

/** Steps that share a connection. On stdio, each conversation is a new process. */
export interface Conversation {
  era?: Era;
  /** The client's capabilities. */
  capabilities: object;
  /** Whether there is anything to say. By default there is. */
  when?(soFar: Transcript): boolean;
  steps: Step[];
}
