import { at } from '../json.ts';
import { findExchanges, findLastExchange, type Transcript } from '../transcript.ts';
import { lowerCased } from '../wire/wire.ts';
import { readSessionId } from './http-steps.ts';
import { answersTo, type Probe } from './probe.ts';
import { call, cheapRequest, findTool } from './samples.ts';
import type { Step } from './step.ts';

const NO_WRITE = 'the config names no write and witness';
const NO_GUARDRAILS = 'the config has no guardrails';
const TOO_DEEP = 5000;
const TOO_LONG = 33 * 1024 * 1024;

function write(soFar: Transcript, extra: Probe = {}, added: Record<string, unknown> = {}): Probe[] {
  const { write: sample, witness } = soFar.config;
  return sample && witness ? [call(soFar, { ...sample, arguments: { ...sample.arguments, ...added } }, extra)] : [];
}

/** An attempt to write, then a look at whether anything changed. */
function attempt(id: string, send: (soFar: Transcript) => Probe[], more: Partial<Step> = {}): Step[] {
  const look = (soFar: Transcript): Probe[] =>
    soFar.config.witness && findLastExchange(soFar, id) ? [call(soFar, soFar.config.witness)] : [];
  return [
    { id, send, lacking: NO_WRITE, ...more },
    { id: `witness ${id}`, send: look, era: more.era, varies: true, lacking: NO_WRITE },
  ];
}

/** A yes to the question that we left unanswered, with whatever `state` makes of the state that came with it. */
function forgedYes(soFar: Transcript, state: (issued: unknown) => string | undefined): Probe[] {
  const asked = at(findLastExchange(soFar, 'unanswered')?.response, 'result');
  const inputResponses = asked ? answersTo(asked, 'accept') : { approval: { action: 'accept', content: { ok: true } } };
  return write(soFar, { params: { inputResponses, requestState: state(at(asked, 'requestState')) } });
}

function replay(soFar: Transcript): Probe[] {
  const { inputResponses, requestState } = (at(findExchanges(soFar, 'approved').at(-1)?.sent, 'params') ??
    {}) as Record<string, unknown>;
  return write(soFar, { params: { inputResponses, requestState } });
}

const takesDryRun = (soFar: Transcript): boolean =>
  Boolean(at(findTool(soFar, soFar.config.write?.name), 'inputSchema', 'properties', 'dryRun'));

export const CANNOT_ASK_STEP: Step = { id: 'unable to ask', send: write, lacking: NO_WRITE };

export const APPROVAL_STEPS: Step[] = [
  {
    id: 'witness before',
    send: (soFar) => (soFar.config.witness ? [call(soFar, soFar.config.witness)] : []),
    varies: true,
    lacking: NO_WRITE,
  },
  ...attempt('dry run', (soFar) => (takesDryRun(soFar) ? write(soFar, {}, { dryRun: true }) : []), {
    lacking: 'no write with dryRun is named',
  }),
  ...attempt('declined', (soFar) => write(soFar, { answer: 'decline' })),
  { id: 'unanswered', era: 'modern', send: write, lacking: NO_WRITE },
  ...attempt('unasked', (soFar) => forgedYes(soFar, () => undefined)),
  ...attempt('tampered', (soFar) => forgedYes(soFar, (issued) => `x${issued}`), { era: 'modern', varies: true }),
  ...attempt('approved', (soFar) => write(soFar, { answer: 'accept' }), { varies: true }),
  ...attempt('replayed', replay, { varies: true }),
];

function asReader(send: (soFar: Transcript, headers: Probe['headers']) => Probe[]): (soFar: Transcript) => Probe[] {
  return (soFar) => {
    const given = soFar.config.guardrails?.readOnlyHeaders;
    return given ? send(soFar, lowerCased(given)) : [];
  };
}

export const SCOPE_STEPS: Step[] = (
  [
    {
      id: 'reader lists',
      era: 'modern',
      send: asReader((_soFar, headers) => [{ method: 'tools/list', headers, pages: true }]),
    },
    {
      id: 'reader writes',
      send: asReader((soFar, headers) => write(soFar, { headers })),
      lacking: 'the config names no write or no read-only token',
    },
    {
      id: "another's session",
      era: 'legacy',
      send: asReader((soFar, headers) => (readSessionId(soFar) ? [cheapRequest(soFar, { headers })] : [])),
    },
    {
      id: 'health',
      send: ({ config }) =>
        config.guardrails
          ? ['/healthz', '/readyz'].map((path) => ({ httpMethod: 'GET', path, headers: { authorization: undefined } }))
          : [],
    },
  ] satisfies Step[]
).map((step) => ({ lacking: NO_GUARDRAILS, ...step, transport: 'http', isRough: true }));

function pastLimit(id: string, padding: () => string): Step {
  const send = ({ config }: Transcript): Probe[] =>
    config.guardrails
      ? [{ id, text: `{"jsonrpc":"2.0","id":"${id}","method":"tools/list","params":{"padding":${padding()}}}` }]
      : [];
  return { id, send, isRough: true, lacking: NO_GUARDRAILS };
}

export const LIMIT_STEPS: Step[] = [
  pastLimit('too deep', () => '['.repeat(TOO_DEEP) + ']'.repeat(TOO_DEEP)),
  pastLimit('too long', () => `"${'x'.repeat(TOO_LONG)}"`),
];
