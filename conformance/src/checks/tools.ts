import { at, entriesAt, excerpt, isObject, listAt } from '../json.ts';
import { findTool } from '../session/samples.ts';
import { capability, listed, succeeded, type Transcript } from '../transcript.ts';
import { type Check, type Inspection, inSteps, unless } from './check.ts';
import { findSchemaError, mismatch } from './json-schema.ts';

const UNPORTABLE_KEYWORDS = [
  '$schema',
  '$defs',
  'definitions',
  '$ref',
  'const',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'propertyNames',
];
const UNIONS = ['anyOf', 'oneOf', 'allOf'];
const LONGEST_DESCRIPTION = 2048;
const CALLS = ['call', 'call found'];

function listUnportable(schema: unknown): string[] {
  if (!isObject(schema)) return [];
  const parts = [
    ...entriesAt(schema, 'properties').map(([, part]) => part),
    schema.items,
    schema.additionalProperties,
    ...UNIONS.flatMap((union) => listAt(schema, union)),
  ];
  return [
    ...UNPORTABLE_KEYWORDS.filter((keyword) => keyword in schema),
    ...(Array.isArray(schema.type) ? ['a list of types'] : []),
    ...(schema.type === 'array' && !schema.items ? ['an array without items'] : []),
    ...(/\(\?<?[=!]/.test(String(schema.pattern)) ? ['regex lookaround'] : []),
    ...parts.flatMap(listUnportable),
  ];
}

function findPortabilityProblem(tool: unknown): string | false {
  const problems = new Set([
    ...listUnportable(at(tool, 'inputSchema')),
    ...listUnportable(at(tool, 'outputSchema')),
    ...(UNIONS.some((union) => at(tool, 'inputSchema', union)) ? ['a union at the root'] : []),
    ...(String(at(tool, 'description')).length > LONGEST_DESCRIPTION ? ['a description over 2 KB'] : []),
  ]);
  return problems.size > 0 && `it uses ${[...problems].join(', ')}.`;
}

function inEveryTool(
  judge: (tool: unknown, isRepeat: boolean) => string | false | undefined,
): (transcript: Transcript) => Inspection {
  return unless(
    (transcript) => !capability(transcript, 'tools') && 'it does not declare tools',
    (transcript) => {
      const names = new Set<unknown>();
      return listed(transcript, 'tools').flatMap((tool) => {
        const problem = judge(tool, names.has(at(tool, 'name')));
        names.add(at(tool, 'name'));
        return problem ? [{ problem: `${excerpt(at(tool, 'name'), 140)}: ${problem}` }] : [];
      });
    },
  );
}

export const TOOL_CHECKS: Check[] = [
  {
    id: 'tools.unique',
    level: 'should',
    section: '2026-07-28/server/tools#tool-names',
    expects: 'No two tools have the same name.',
    inspect: inEveryTool((_tool, isRepeat) => isRepeat && 'it is listed twice.'),
  },
  {
    id: 'tools.names',
    level: 'should',
    section: '2026-07-28/server/tools#tool-names',
    expects: 'A name is 1 to 128 ASCII letters, digits, underscores, hyphens and dots.',
    inspect: inEveryTool((tool) => !/^[\w.-]{1,128}$/.test(String(at(tool, 'name'))) && 'the name does not fit.'),
  },
  {
    id: 'tools.valid-schemas',
    level: 'must',
    section: '2026-07-28/basic#schema-validation',
    expects: 'Input and output schemas are valid in their dialect.',
    inspect: inEveryTool((tool) =>
      [at(tool, 'inputSchema'), at(tool, 'outputSchema')].filter(isObject).map(findSchemaError).find(Boolean),
    ),
  },
  {
    id: 'tools.portable',
    level: 'host',
    section: '2026-07-28/server/tools#tool',
    expects: 'Definitions avoid what some host or model provider refuses.',
    inspect: inEveryTool(findPortabilityProblem),
  },
  {
    id: 'tools.output-schema',
    level: 'must',
    section: '2026-07-28/server/tools#output-schema',
    expects: 'A tool with an outputSchema gives structuredContent that fits it.',
    inspect: inSteps(CALLS, (exchange, transcript) => {
      const schema = at(findTool(transcript, at(exchange.sent, 'params', 'name')), 'outputSchema');
      const structured = at(exchange.response, 'result', 'structuredContent');
      if (!schema || !succeeded(exchange)) return undefined;
      return structured === undefined ? 'There is no structuredContent.' : mismatch(schema, structured);
    }),
  },
  {
    id: 'samples.succeed',
    level: 'rule',
    section: '2026-07-28/server/tools#calling-tools',
    expects: 'The calls that the config names succeed, as do reading a resource and getting a prompt.',
    inspect: inSteps(['read', 'get', 'call'], (exchange) => !succeeded(exchange) && 'It failed.'),
  },
];
