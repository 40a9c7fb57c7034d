import { isDeepStrictEqual } from 'node:util';
import { at, excerpt, isObject, isRequest } from './json.ts';
import type { Exchange, Transcript } from './transcript.ts';

/** One request as both transports answered it. */
export interface Pair {
  step: string;
  sent: unknown;
  stdio: unknown;
  http: unknown;
  /** Where the answers first differ, if they do. */
  difference?: string;
}

/** A copy without what may differ between runs: opaque tokens, and text that matches a mask. */
export function masked(value: unknown, masks: string[]): unknown {
  if (typeof value === 'string')
    return masks.reduce((text, pattern) => text.replace(new RegExp(pattern, 'g'), '<masked>'), value);
  if (Array.isArray(value)) return value.map((member) => masked(member, masks));
  if (!isObject(value)) return value;
  const isOpaque = (key: string): boolean => key === 'requestState' || key === 'nextCursor' || key === 'cursor';
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, isOpaque(key) ? '<masked>' : masked(member, masks)]),
  );
}

/** The questions and the response. When notifications arrive, and on which stream, is the transport's business. */
function readAnswer({ received, response }: Exchange): unknown {
  const questions = received
    .filter(isRequest)
    .map((request) => ({ method: at(request, 'method'), params: at(request, 'params', 'message') }));
  return questions.length > 0 ? { questions, response } : response;
}

function findFirstDifference(stdio: unknown, http: unknown, path: string): string | undefined {
  if (isDeepStrictEqual(stdio, http)) return undefined;
  if (
    typeof stdio === 'object' &&
    typeof http === 'object' &&
    stdio &&
    http &&
    Array.isArray(stdio) === Array.isArray(http)
  ) {
    for (const key of new Set([...Object.keys(stdio), ...Object.keys(http)])) {
      const difference = findFirstDifference(Reflect.get(stdio, key), Reflect.get(http, key), `${path}.${key}`);
      if (difference) return difference;
    }
    return undefined;
  }
  const [left = '', right = ''] = [stdio, http].map((value) => JSON.stringify(value) ?? 'nothing');
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared++;
  const from = (text: string): string => excerpt(shared > 40 ? `…${text.slice(shared - 40)}` : text, 160);
  return `${path} is ${from(left)} over stdio, but ${from(right)} over HTTP.`;
}

function comparable({ exchanges }: Transcript): Map<string, Exchange> {
  const kept = exchanges.filter(
    ({ isRough, varies, sent, cancelledAfter }) =>
      !isRough && !varies && isRequest(sent) && cancelledAfter === undefined,
  );
  return new Map(kept.map((exchange) => [`${exchange.step} ${at(exchange.sent, 'id')}`, exchange]));
}

/** Lines two transcripts of one era up, request by request. */
export function pairUp(stdio: Transcript, http: Transcript): Pair[] {
  const masks = [...(stdio.config.masks ?? []), ...(http.config.masks ?? [])];
  const [left, right] = [comparable(stdio), comparable(http)];
  return [...new Map([...left, ...right])].map(([key, { step, sent }]) => {
    const [one, other] = [left.get(key), right.get(key)].map(
      (exchange) => exchange && masked(readAnswer(exchange), masks),
    );
    return {
      step,
      sent: masked(sent, masks),
      stdio: one,
      http: other,
      difference: findFirstDifference(one, other, 'response'),
    };
  });
}
