import { at } from '../json.ts';
import { errorCode, type Exchange, findExchanges, succeeded } from '../transcript.ts';
import { type Check, inEveryMessage, inSteps } from './check.ts';

const DEFINED_IN_2026 = [-32_020, -32_021, -32_022];

export function expectCode(...codes: number[]): (exchange: Exchange) => string | false {
  return (exchange) => {
    const code = errorCode(exchange);
    if (codes.includes(code as number)) return false;
    return code === undefined ? 'No error came.' : `The error code is ${JSON.stringify(code)}.`;
  };
}

function isForbiddenIn2026(code: unknown): boolean {
  return (
    typeof code === 'number' &&
    (code === -32_002 || (code >= -32_099 && code <= -32_020 && !DEFINED_IN_2026.includes(code)))
  );
}

export const ERROR_CHECKS: Check[] = [
  {
    id: 'errors.unknown-method',
    level: 'must',
    section: '2026-07-28/basic#error-codes',
    expects: 'An unknown method gets the error -32601.',
    inspect: inSteps('unknown method', expectCode(-32_601)),
  },
  {
    id: 'errors.unknown-tool',
    level: 'rule',
    section: '2026-07-28/server/tools#error-handling',
    expects: 'An unknown tool gets the error -32602, as in the example there.',
    inspect: inSteps('unknown tool', expectCode(-32_602)),
  },
  {
    id: 'errors.mistyped-argument',
    level: 'must',
    section: '2026-07-28/server/tools#security-considerations',
    expects: "An argument that breaks the tool's schema is refused.",
    inspect: inSteps('mistyped argument', (exchange) => succeeded(exchange) && 'The call succeeded.'),
  },
  {
    id: 'errors.unknown-argument',
    level: 'rule',
    section: '2026-07-28/server/tools#error-handling',
    expects: 'An argument that the tool does not take is refused, not ignored.',
    inspect: inSteps('unknown argument', (exchange) => succeeded(exchange) && 'The call succeeded.'),
  },
  {
    id: 'errors.unknown-resource',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/server/resources#error-handling',
    expects: 'A resource that does not exist gets the error -32602.',
    inspect: inSteps('unknown resource', expectCode(-32_602)),
  },
  {
    id: 'errors.unknown-resource-2025',
    level: 'rule',
    era: 'legacy',
    section: '2026-07-28/server/resources#error-handling',
    expects: 'A resource that does not exist gets one of the two codes that clients accept, -32002 or -32602.',
    inspect: inSteps('unknown resource', expectCode(-32_002, -32_602)),
  },
  {
    id: 'errors.unknown-prompt',
    level: 'should',
    section: '2026-07-28/server/prompts#error-handling',
    expects: 'An unknown prompt gets the error -32602.',
    inspect: inSteps('unknown prompt', expectCode(-32_602)),
  },
  {
    id: 'errors.bad-cursor',
    level: 'should',
    section: '2026-07-28/server/utilities/pagination#error-handling',
    expects: 'A cursor that the server did not issue gets the error -32602.',
    inspect: inSteps('bad cursor', expectCode(-32_602)),
  },
  {
    id: 'errors.reserved-codes',
    level: 'must',
    era: 'modern',
    section: '2026-07-28/basic#error-codes',
    expects: 'No error uses -32002, or a code from -32020 to -32099 that the specification has not defined.',
    inspect: inEveryMessage(
      (message) => isForbiddenIn2026(at(message, 'error', 'code')) && `It uses ${at(message, 'error', 'code')}.`,
    ),
  },
  {
    id: 'errors.not-json',
    level: 'rule',
    section: '2026-07-28/basic#error-codes',
    expects: 'Input that is not JSON gets the error -32700, and the server goes on.',
    inspect: inSteps('not JSON', (exchange, transcript) => {
      const [after] = findExchanges(transcript, 'after not JSON');
      if (!after || !succeeded(after)) return `The server did not go on. ${after?.silence ?? ''}`;
      return (
        ![...exchange.received, ...after.received].some((message) => at(message, 'error', 'code') === -32_700) &&
        'No such error came.'
      );
    }),
  },
];
