import { findLastExchange, type Transcript } from '../transcript.ts';
import type { Probe } from './probe.ts';
import { cheapRequest } from './samples.ts';
import type { Step } from './step.ts';

const NO_SESSION = 'it gives no session id';

export function readSessionId(transcript: Transcript): string | undefined {
  return findLastExchange(transcript, 'open')?.http?.headers['mcp-session-id'] as string | undefined;
}

const withHeaders =
  (headers: Probe['headers']) =>
  (soFar: Transcript): Probe[] => [cheapRequest(soFar, { headers })];
const inSession =
  (send: (soFar: Transcript) => Probe[]) =>
  (soFar: Transcript): Probe[] =>
    readSessionId(soFar) ? send(soFar) : [];
const overHttp = (steps: Step[]): Step[] => steps.map((step) => ({ ...step, transport: 'http', isRough: true }));

// The foreign names are only header values. Every request still goes to the server under test.
export const HTTP_STEPS: Step[] = overHttp([
  { id: 'foreign origin', send: withHeaders({ origin: 'https://other-site.invalid' }) },
  { id: 'foreign host', send: withHeaders({ host: 'other-site.invalid' }) },
  { id: 'wrong token', send: withHeaders({ authorization: 'Bearer not-a-token' }) },
  { id: 'no token', send: withHeaders({ authorization: undefined }) },
  {
    id: 'get stream',
    era: 'legacy',
    send: [{ httpMethod: 'GET', headers: { accept: 'text/event-stream' }, timeoutMs: 2000 }],
  },
  { id: 'bad version header', era: 'legacy', send: withHeaders({ 'mcp-protocol-version': '1999-01-01' }) },
  {
    id: 'no session',
    era: 'legacy',
    send: inSession(withHeaders({ 'mcp-session-id': undefined })),
    lacking: NO_SESSION,
  },
  {
    id: 'mismatched header',
    era: 'modern',
    send: (soFar) => ['tools/list', undefined].flatMap((method) => withHeaders({ 'mcp-method': method })(soFar)),
  },
]);

export const HTTP_CLOSING_STEPS: Step[] = overHttp([
  { id: 'end session', era: 'legacy', send: inSession(() => [{ httpMethod: 'DELETE' }]), lacking: NO_SESSION },
  {
    id: 'ended session',
    era: 'legacy',
    send: (soFar) => ((findLastExchange(soFar, 'end session')?.http?.status ?? 400) < 300 ? [cheapRequest(soFar)] : []),
    lacking: 'it has no session that a client can end',
  },
]);
