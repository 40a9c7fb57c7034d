import { isDeepStrictEqual } from 'node:util';
import { at, listAt } from '../json.ts';
import { CLIENT } from '../session/probe.ts';
import {
  errorCode,
  type Exchange,
  findExchanges,
  findLastExchange,
  listQuestions,
  succeeded,
  type Transcript,
} from '../transcript.ts';
import { type Check, type Inspection, inSteps, throughout, unless } from './check.ts';
import { expectStatus } from './http.ts';

const ASKING = '2026-07-28/server/tools#user-interaction-model';
const STATE = '2026-07-28/basic/patterns/mrtr#server-requirements-basic-workflow';
const SECURITY = '2026-07-28/server/tools#security-considerations';
const OPENING_TAG = /<untrusted-(\d+)>/g;

const readWitness = (transcript: Transcript, step: string): unknown =>
  at(findLastExchange(transcript, `witness ${step}`)?.response, 'result', 'content');
const hasChanged = (transcript: Transcript, step: string, since = 'before'): boolean =>
  !isDeepStrictEqual(readWitness(transcript, step), readWitness(transcript, since));
const readTexts = ({ response }: Exchange): string[] =>
  listAt(response, 'result', 'content').map((block) => String(at(block, 'text')));

function changesNothing(step: string, since?: string): (transcript: Transcript) => Inspection {
  return inSteps(
    step,
    (exchange, transcript) =>
      exchange === findLastExchange(transcript, step) &&
      hasChanged(transcript, step, since) &&
      "The witness's answer changed.",
  );
}

function findAuditProblems({ audit = [], config }: Transcript): Inspection {
  const ours = audit.filter((record) => String(at(record, 'client')).startsWith(CLIENT.name));
  const wanted = [
    ...(config.calls ?? []).map(({ name }) => ['call', name]),
    ...(config.write && config.witness ? [['write', config.write.name]] : []),
  ];
  return wanted
    .filter(([event, name]) => !ours.some((record) => at(record, 'event') === event && at(record, 'name') === name))
    .map(([event, name]) => ({ problem: `The log has no ${event} record for ${name}.` }));
}

export const GUARDRAIL_CHECKS: Check[] = [
  {
    id: 'approval.applies',
    level: 'rule',
    section: ASKING,
    expects: 'The write asks a person, and is applied when they approve.',
    inspect: inSteps('approved', (exchange, transcript) => {
      const rounds = findExchanges(transcript, 'approved');
      if (exchange !== rounds.at(-1)) return undefined;
      if (rounds.flatMap(listQuestions).length === 0) return 'Nobody was asked.';
      return !(succeeded(exchange) && hasChanged(transcript, 'approved')) && 'It was not applied.';
    }),
  },
  {
    id: 'approval.declined',
    level: 'rule',
    section: ASKING,
    expects: 'A write that a person declines changes nothing.',
    inspect: changesNothing('declined'),
  },
  {
    id: 'approval.dry-run',
    level: 'rule',
    section: ASKING,
    expects: 'A write with dryRun changes nothing.',
    inspect: changesNothing('dry run'),
  },
  {
    id: 'approval.unasked',
    level: 'rule',
    section: STATE,
    expects: 'A yes that was never asked for changes nothing.',
    inspect: changesNothing('unasked'),
  },
  {
    id: 'approval.tampered',
    level: 'must',
    era: 'modern',
    section: STATE,
    expects: 'A yes with an altered requestState changes nothing.',
    inspect: changesNothing('tampered', 'unasked'),
  },
  {
    id: 'approval.once',
    level: 'rule',
    section: STATE,
    expects: 'A yes that is sent again changes nothing.',
    inspect: changesNothing('replayed', 'approved'),
  },
  {
    id: 'approval.cannot-ask',
    level: 'rule',
    section: ASKING,
    expects: 'Where the client cannot ask a person, the write is refused.',
    inspect: inSteps('unable to ask', (exchange) => succeeded(exchange) && 'It succeeded.'),
  },
  {
    id: 'guard.scope',
    level: 'rule',
    transport: 'http',
    section: SECURITY,
    expects: 'A read-only token sees no writing tool, and gets 403 if it calls one.',
    inspect: inSteps(['reader lists', 'reader writes'], (exchange) => {
      if (exchange.step === 'reader writes') return expectStatus(403)(exchange);
      return (
        listAt(exchange.response, 'result', 'tools').some((tool) => at(tool, 'annotations', 'readOnlyHint') !== true) &&
        'A writing tool is listed.'
      );
    }),
  },
  {
    id: 'guard.session-owner',
    level: 'rule',
    transport: 'http',
    era: 'legacy',
    section: '2025-11-25/basic/transports#session-management',
    expects: "A caller cannot use another's session.",
    inspect: inSteps("another's session", expectStatus(403, 404)),
  },
  {
    id: 'guard.health',
    level: 'rule',
    transport: 'http',
    section: '2026-07-28/basic#statelessness',
    expects: '/healthz and /readyz answer 200 without a token, for a load balancer.',
    inspect: inSteps('health', expectStatus(200)),
  },
  {
    id: 'guard.limits',
    level: 'rule',
    section: SECURITY,
    expects: 'A message that is far too deep or too long gets the error -32600, and the server goes on.',
    inspect: inSteps(['too deep', 'too long'], (exchange, transcript) => {
      const after = findLastExchange(transcript, 'after limits');
      return errorCode(exchange) === -32_600
        ? !(after && succeeded(after)) && 'The server did not go on.'
        : 'It was not refused.';
    }),
  },
  {
    id: 'guard.audit',
    level: 'rule',
    section: SECURITY,
    expects: 'The audit log records each call and each write.',
    inspect: unless(({ audit }) => !audit && 'the config names no audit folder', findAuditProblems),
  },
  {
    id: 'guard.untrusted',
    level: 'rule',
    section: SECURITY,
    expects: 'Each block that is marked untrusted is closed exactly once.',
    inspect: unless(
      ({ exchanges }) =>
        !exchanges.flatMap(readTexts).some((text) => text.includes('<untrusted-')) && 'no result was marked untrusted',
      throughout((exchange) => {
        const isUnbalanced = (text: string): boolean =>
          [...new Set(text.match(OPENING_TAG))]
            .slice(0, 100)
            .some((tag) => text.split(tag).length !== text.split(tag.replace('<', '</')).length);
        return readTexts(exchange).some(isUnbalanced) && 'A block is left open, or closed twice.';
      }),
    ),
  },
];
