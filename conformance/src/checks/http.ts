import { readSessionId } from '../session/http-steps.ts';
import { type Exchange, findLastExchange, succeeded, type Transcript } from '../transcript.ts';
import { type Check, inSteps, throughout, unless } from './check.ts';
import { expectCode } from './errors.ts';

const LEGACY = '2025-11-25/basic/transports';
const MODERN = '2026-07-28/basic/transports/streamable-http';

export function expectStatus(...statuses: number[]): (exchange: Exchange) => string | false {
  return ({ http, silence }) =>
    !statuses.includes(http?.status ?? 0) && (http ? `The status is ${http.status}.` : String(silence));
}

const contentType = ({ http }: Exchange): string => String(http?.headers['content-type']);
const before =
  (revision: string) =>
  (transcript: Transcript): string | false =>
    (findLastExchange(transcript, 'open')?.revision ?? '') < revision && `it speaks a revision before ${revision}`;

const checks: Check[] = [
  {
    id: 'http.content-type',
    level: 'must',
    section: `${MODERN}#sending-messages`,
    expects: 'A request is answered with application/json or text/event-stream.',
    inspect: throughout((exchange) => {
      const isAnswer =
        exchange.http?.status === 200 && typeof exchange.sent === 'object' && 'id' in (exchange.sent as object);
      return (
        isAnswer &&
        !/^(?:application\/json|text\/event-stream)/.test(contentType(exchange)) &&
        `The type is ${contentType(exchange)}.`
      );
    }),
  },
  {
    id: 'http.accepted',
    level: 'must',
    section: `${MODERN}#sending-messages`,
    expects: 'A notification gets 202 with no body, or an error status.',
    inspect: inSteps(['initialized', 'unknown notification'], (exchange) => {
      const { status = 0, body } = exchange.http ?? {};
      return status < 400 && (expectStatus(202)(exchange) || (body !== undefined && 'There is a body.'));
    }),
  },
  {
    id: 'http.origin',
    level: 'must',
    section: `${MODERN}#security--endpoint`,
    expects: "A request with another site's Origin is refused, since 2025-11-25 with 403.",
    inspect: inSteps('foreign origin', (exchange) =>
      exchange.revision < '2025-11-25' ? succeeded(exchange) && 'It was served.' : expectStatus(403)(exchange),
    ),
  },
  {
    id: 'http.host',
    level: 'rule',
    section: `${MODERN}#security--endpoint`,
    expects: "A request with another site's Host is refused.",
    inspect: inSteps('foreign host', (exchange) => succeeded(exchange) && 'It was served.'),
  },
  {
    id: 'http.auth-required',
    level: 'should',
    section: `${MODERN}#security--endpoint`,
    expects: 'A request with no Authorization header, or a wrong token, is refused.',
    inspect: inSteps(['no token', 'wrong token'], (exchange) => succeeded(exchange) && 'It was served.'),
  },
  {
    id: 'http.auth-challenge',
    level: 'should',
    section: '2026-07-28/basic/authorization',
    expects: 'A missing or wrong token gets 401 with a Bearer challenge.',
    inspect: unless(
      (transcript) => findLastExchange(transcript, 'no token')?.http?.status === 200 && 'it needs no token',
      inSteps(
        ['no token', 'wrong token'],
        (exchange) =>
          expectStatus(401)(exchange) ||
          (!/\bbearer\b/i.test(String(exchange.http?.headers['www-authenticate'])) && 'There is no Bearer challenge.'),
      ),
    ),
  },
  {
    id: 'http.get',
    level: 'must',
    era: 'legacy',
    section: `${LEGACY}#listening-for-messages-from-the-server`,
    expects: 'A GET opens an event stream, or gets 405.',
    // Some servers hold back their headers until they have an event.
    inspect: inSteps(
      'get stream',
      (exchange) =>
        exchange.http && !contentType(exchange).startsWith('text/event-stream') && expectStatus(405)(exchange),
    ),
  },
  {
    id: 'http.version-header',
    level: 'must',
    era: 'legacy',
    section: `${LEGACY}#protocol-version-header`,
    expects: 'An unsupported MCP-Protocol-Version gets 400.',
    inspect: unless(before('2025-06-18'), inSteps('bad version header', expectStatus(400))),
  },
  {
    id: 'http.session-id',
    level: 'must',
    era: 'legacy',
    section: `${LEGACY}#session-management`,
    expects: 'A session id holds only visible ASCII.',
    inspect: unless(
      (transcript) => !readSessionId(transcript) && 'it gives no session id',
      inSteps(
        'open',
        (_exchange, transcript) => !/^[!-~]+$/.test(String(readSessionId(transcript))) && 'It holds other characters.',
      ),
    ),
  },
  {
    id: 'http.session-required',
    level: 'should',
    era: 'legacy',
    section: `${LEGACY}#session-management`,
    expects: 'A server that needs a session answers 400 to a request without one.',
    inspect: inSteps('no session', (exchange) => !succeeded(exchange) && expectStatus(400)(exchange)),
  },
  {
    id: 'http.session-ended',
    level: 'must',
    era: 'legacy',
    section: `${LEGACY}#session-management`,
    expects: 'A request in a session that has ended gets 404.',
    inspect: inSteps('ended session', expectStatus(404)),
  },
  {
    id: 'http.header-mismatch',
    level: 'must',
    era: 'modern',
    section: `${MODERN}#server-validation`,
    expects: 'An Mcp-Method header that is missing, or differs from the body, gets 400 and the error -32020.',
    inspect: inSteps(
      'mismatched header',
      (exchange) => expectStatus(400)(exchange) || expectCode(-32_020)({ ...exchange, response: exchange.received[0] }),
    ),
  },
  {
    id: 'http.error-status',
    level: 'must',
    era: 'modern',
    section: `${MODERN}#protocol-version-header`,
    expects: 'An unknown method gets 404, and an unsupported revision 400.',
    inspect: inSteps(['unknown method', 'unsupported revision'], (exchange) =>
      expectStatus(exchange.step === 'unknown method' ? 404 : 400)(exchange),
    ),
  },
];

export const HTTP_CHECKS: Check[] = checks.map((check) => ({ ...check, transport: 'http' }));
