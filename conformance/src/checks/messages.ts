import { isDeepStrictEqual } from 'node:util';
import { at, excerpt, isObject, isResponse } from '../json.ts';
import { findExchanges, succeeded } from '../transcript.ts';
import { type Check, inEveryMessage, inSteps, throughout } from './check.ts';
import { findSchemaProblem } from './revision-schemas.ts';

const NOTIFICATION_STEPS = ['initialized', 'unknown notification', 'after notification'];

function findEnvelopeProblem(message: unknown): string | false {
  if (!isObject(message) || message.jsonrpc !== '2.0') return 'It is not an object with "jsonrpc": "2.0".';
  if (!isResponse(message)) return message.id === null && 'A request has a null id.';
  if ('result' in message === 'error' in message) return 'A response needs a result or an error, and not both.';
  const isWhole = Number.isInteger(at(message, 'error', 'code')) && typeof at(message, 'error', 'message') === 'string';
  return 'error' in message && !isWhole && 'An error needs an integer code and a message.';
}

export const MESSAGE_CHECKS: Check[] = [
  {
    id: 'framing.json',
    level: 'must',
    section: '2026-07-28/basic/transports/stdio',
    expects: 'Each line of stdout, and each body or event over HTTP, is one JSON message.',
    inspect: ({ junk, misencoded }) => [
      ...junk.map((text) => ({ problem: `This is not a message: ${JSON.stringify(text)}` })),
      ...(misencoded === undefined ? [] : [{ problem: `This is not UTF-8: ${misencoded}` }]),
    ],
  },
  {
    id: 'framing.json-rpc',
    level: 'must',
    section: '2026-07-28/basic#messages',
    expects: 'Every message is a JSON-RPC 2.0 request, notification or response.',
    // The body of an HTTP refusal need not be a message.
    inspect: inEveryMessage((message, { http }) => (http?.status ?? 200) < 400 && findEnvelopeProblem(message)),
  },
  {
    id: 'requests.answered',
    level: 'must',
    section: '2026-07-28/basic#responses',
    expects: 'Every request gets a response, and the server stays up.',
    inspect: throughout(({ silence, step, http }) => !(step === 'unknown revision' && http?.status === 400) && silence),
  },
  {
    id: 'requests.concurrent',
    level: 'must',
    section: '2026-07-28/basic#responses',
    expects: 'Ten requests sent at once each get their own result.',
    inspect: inSteps('at once', (exchange) => {
      if (!succeeded(exchange)) return 'It got no result.';
      const isToolList = at(exchange.response, 'result', 'tools') !== undefined;
      return isToolList !== (at(exchange.sent, 'method') === 'tools/list') && "It got another request's result.";
    }),
  },
  {
    id: 'ids.echoed',
    level: 'must',
    section: '2026-07-28/basic#responses',
    expects: 'A response carries the id of its request, be it 0, a string or a large integer, and comes once.',
    inspect: inEveryMessage((message, { response, step, http }) => {
      const isStray =
        isResponse(message) &&
        message !== response &&
        !NOTIFICATION_STEPS.includes(step) &&
        (http?.status ?? 200) < 400;
      return (
        isStray && `No request is waiting for a response with the id ${excerpt(JSON.stringify(at(message, 'id')))}.`
      );
    }),
  },
  {
    id: 'notifications.unanswered',
    level: 'must',
    section: '2026-07-28/basic#notifications',
    expects: 'A notification gets no response.',
    inspect: inSteps(NOTIFICATION_STEPS, ({ received, response, http }) => {
      const isAnswered = received.some((message) => isResponse(message) && message !== response);
      return isAnswered && (http?.status ?? 200) < 400 && 'A notification was answered.';
    }),
  },
  {
    id: 'schema.messages',
    level: 'must',
    section: '2026-07-28/basic#schema',
    expects: 'Every message fits the schema of the revision that its connection speaks.',
    inspect: (transcript, { schemas }) =>
      inEveryMessage((message, exchange) => findSchemaProblem(message, exchange, schemas))(transcript),
  },
  {
    id: 'ping.empty',
    level: 'must',
    era: 'legacy',
    section: '2025-11-25/basic/utilities/ping#behavior-requirements',
    expects: 'A ping gets an empty result.',
    inspect: inSteps('ping', ({ response }) => {
      const result = at(response, 'result');
      return !(isObject(result) && Object.keys(result).every((key) => key === '_meta')) && 'The result is not empty.';
    }),
  },
  {
    id: 'paging.ends',
    level: 'should',
    section: '2026-07-28/server/utilities/pagination#implementation-guidelines',
    expects: 'Following nextCursor works, and never brings the same page again.',
    inspect: inSteps(
      ['list tools', 'list resources', 'list resourceTemplates', 'list prompts'],
      (exchange, transcript) => {
        const pages = findExchanges(transcript, exchange.step);
        const earlier = pages.slice(0, pages.indexOf(exchange));
        if (earlier.length > 0 && !succeeded(exchange)) return 'The server refused its own cursor.';
        return (
          earlier.some(({ response }) => isDeepStrictEqual(at(response, 'result'), at(exchange.response, 'result'))) &&
          'This page came before.'
        );
      },
    ),
  },
];
