import type { Config, Era } from './config.ts';
import { at, isResponse, listAt } from './json.ts';

/** One thing that was sent, and all that came back for it. */
export interface Exchange {
  step: string;
  /** The revision that its connection speaks. */
  revision: string;
  sent: unknown;
  received: unknown[];
  response?: unknown;
  http?: { status: number; headers: Record<string, string | string[] | undefined>; body?: string };
  /** Why no answer came, if one was due. */
  silence?: string;
  /** We broke the rules on purpose, so only its own check judges what came back. */
  isRough?: boolean;
  /** Its answer may differ between runs or transports, so it is not compared. */
  varies?: boolean;
  /** How many messages had been received when we cancelled it. */
  cancelledAfter?: number;
}

/** How a stdio server ended once its stdin was closed. */
export interface Ending {
  exited: boolean;
  leftChildren: boolean;
}

/** One run of the session: one transport, one era. */
export interface Transcript {
  transport: 'stdio' | 'http';
  era: Era;
  config: Config;
  /** Why the server does not speak this era, if it does not. */
  notOpened?: string;
  exchanges: Exchange[];
  /** The steps that were not sent, each with the reason. */
  skipped: Record<string, string>;
  /** Output that was not JSON. */
  junk: string[];
  /** The first output that was not UTF-8. */
  misencoded?: string;
  ending?: Ending;
  /** What the audit log gained during the session. */
  audit?: unknown[];
}

export function findExchanges({ exchanges }: Transcript, step: string): Exchange[] {
  return exchanges.filter((exchange) => exchange.step === step);
}

export function findLastExchange(transcript: Transcript, step: string): Exchange | undefined {
  return findExchanges(transcript, step).at(-1);
}

export function capability(transcript: Transcript, ...path: string[]): unknown {
  return at(findLastExchange(transcript, 'open')?.response, 'result', 'capabilities', ...path);
}

/** Every item of a list, over all its pages. */
export function listed(
  transcript: Transcript,
  list: 'tools' | 'resources' | 'resourceTemplates' | 'prompts',
): unknown[] {
  return findExchanges(transcript, `list ${list}`).flatMap(({ response }) => listAt(response, 'result', list));
}

export function errorCode({ response }: Exchange): unknown {
  return at(response, 'error', 'code');
}

export function succeeded({ response }: Exchange): boolean {
  const isComplete = at(response, 'result') !== undefined && at(response, 'result', 'resultType') !== 'input_required';
  return isComplete && at(response, 'result', 'isError') !== true;
}

/** What the server asked of the client: requests in the 2025 era, input requests in 2026. */
export function listQuestions({ received }: Exchange): unknown[] {
  return received.flatMap((message) => {
    if (isResponse(message)) return Object.values(at(message, 'result', 'inputRequests') ?? {});
    return at(message, 'id') === undefined ? [] : [message];
  });
}
