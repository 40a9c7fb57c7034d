import { REVISION } from '../config.ts';
import { at, isRequest, listAt } from '../json.ts';
import { capability, errorCode, listQuestions, succeeded, type Transcript } from '../transcript.ts';
import { type Check, inSteps, throughout, unless } from './check.ts';
import { expectCode } from './errors.ts';

const LISTS = ['list tools', 'list resources', 'list prompts'];
const readListName = (step: string): string => step.replace('list ', '');
const noEnding = ({ ending }: Transcript): string | false => !ending && 'the session did not reach its end';

export const LIFECYCLE_CHECKS: Check[] = [
  {
    id: 'version.negotiated',
    level: 'must',
    era: 'legacy',
    section: '2025-11-25/basic/lifecycle#version-negotiation',
    expects: 'Asked for a revision that does not exist, the server does not agree to it.',
    inspect: inSteps(
      'unknown revision',
      ({ sent, response }) =>
        at(response, 'result', 'protocolVersion') === at(sent, 'params', 'protocolVersion') && 'It agreed.',
    ),
  },
  {
    id: 'version.unsupported',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic/versioning#protocol-version-negotiation',
    expects: 'An unknown revision gets the error -32022, listing those that are supported.',
    inspect: inSteps(
      'unsupported revision',
      (exchange) =>
        expectCode(-32_022)(exchange) ||
        (listAt(exchange.response, 'error', 'data', 'supported').length === 0 && 'None is listed.'),
    ),
  },
  {
    id: 'version.envelope',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic#_meta',
    expects: 'A request whose _meta lacks a required field gets the error -32602.',
    inspect: inSteps('incomplete envelope', expectCode(-32_602)),
  },
  {
    id: 'version.discovered',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic/versioning#protocol-version-negotiation',
    expects: 'server/discover lists the revision in which it was just answered.',
    inspect: inSteps(
      'open',
      ({ response }) =>
        !listAt(response, 'result', 'supportedVersions').includes(REVISION.modern) && 'It is not listed.',
    ),
  },
  {
    id: 'capabilities.served',
    level: 'must',
    section: '2026-07-28/server/tools#capabilities',
    expects: 'The methods of each declared capability are served.',
    inspect: inSteps([...LISTS, 'complete', 'subscribe'], (exchange, transcript) => {
      if (!LISTS.includes(exchange.step)) return errorCode(exchange) === -32_601 && 'The method is not found.';
      return (
        Boolean(capability(transcript, readListName(exchange.step))) &&
        !succeeded(exchange) &&
        'It is declared, but cannot be listed.'
      );
    }),
  },
  {
    id: 'capabilities.declared',
    level: 'must',
    section: '2026-07-28/server/tools#capabilities',
    expects: 'A server that has tools, resources or prompts declares that capability.',
    inspect: inSteps(
      LISTS,
      ({ step, response }, transcript) =>
        listAt(response, 'result', readListName(step)).length > 0 &&
        !capability(transcript, readListName(step)) &&
        `${readListName(step)} is not declared.`,
    ),
  },
  {
    id: 'capabilities.of-client',
    level: 'must',
    section: '2025-11-25/basic/lifecycle#operation',
    expects: 'The server asks the client only for what the client declared.',
    inspect: throughout((exchange) => {
      const isUndeclared = (method: string): boolean =>
        /^(?:roots|sampling)\//.test(method) || (exchange.step === 'unable to ask' && method === 'elicitation/create');
      const method = listQuestions(exchange)
        .map((question) => String(at(question, 'method')))
        .find(isUndeclared);
      return method && `It asked for ${method}.`;
    }),
  },
  {
    id: 'requests.none-from-server',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic/patterns/mrtr',
    expects: 'The server sends no requests of its own; it asks through input_required.',
    inspect: throughout(({ received }) => received.some(isRequest) && 'It sent a request.'),
  },
  {
    id: 'shutdown.exits',
    level: 'should',
    transport: 'stdio',
    section: '2026-07-28/basic/transports/stdio#shutdown',
    expects: 'The server exits within five seconds of its stdin closing.',
    inspect: unless(noEnding, ({ ending }) => (ending?.exited ? [] : [{ problem: 'It had to be killed.' }])),
  },
  {
    id: 'shutdown.no-children',
    level: 'rule',
    transport: 'stdio',
    section: '2026-07-28/basic/transports/stdio#shutdown',
    expects: 'The server leaves no process behind.',
    inspect: unless(noEnding, ({ ending }) =>
      ending?.leftChildren ? [{ problem: 'A process that it started was still running.' }] : [],
    ),
  },
];
