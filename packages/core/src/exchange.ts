import type { Writable } from 'node:stream';
import type { InputRequests } from '@modelcontextprotocol/server';
import type { CallContext, Caller } from './define/context.ts';

/** One request as the pipeline sees it, whatever its transport and era. */
export interface Exchange extends Pick<CallContext, 'signal' | 'progress' | 'roots' | 'connection'> {
  caller: Caller;
  /** The client's own name and version, if it gave them. */
  client?: string;
  revision: string;
  /** Where the reply will be written, to see when the client has taken it. */
  output?: Writable;
  canAskPerson: boolean;
  /** What the client answered to the last round's questions, and the state that we sent with them. */
  answers?: Record<string, unknown>;
  state?: string;
}

/** Ends this round of a call: the client answers the questions and calls again. */
export class InputNeeded extends Error {
  readonly questions: InputRequests;
  readonly state?: string;

  constructor(questions: InputRequests, state?: string) {
    super('The client must answer first.');
    this.questions = questions;
    this.state = state;
  }
}

/** Names a caller in the store. */
export function callerKey({ id, credential }: Caller): string {
  return credential ?? id;
}
