import type * as z from 'zod';
import { InvalidInput } from '../errors.ts';
import type { JsonSchema, ObjectSchema } from '../define/schema.ts';
import { shorten } from '../text/fit.ts';
import { didYouMean } from '../text/words.ts';
import { coerceString, takesStrings } from './coerce.ts';

const MOST_PROBLEMS = 8;
/** n8n adds this to every call. */
const ADDED_BY_HOST = 'toolCallId';

type Path = readonly PropertyKey[];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function pathName(path: Path): string {
  const steps = path.map((step, index) =>
    typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${String(step)}`,
  );
  return shorten(steps.join(''), 100);
}

function typeName({ type, enum: values, anyOf, items }: JsonSchema): string {
  if (Array.isArray(values)) return values.map((value) => JSON.stringify(value)).join('|');
  if (anyOf) return anyOf.map(typeName).join('|');
  return items ? `${items.properties ? `{${signature(items)}}` : typeName(items)}[]` : String(type ?? 'any');
}

function signature({ properties = {}, required = [] }: JsonSchema): string {
  return Object.entries(properties)
    .map(([name, schema]) => `${name}${required.includes(name) ? '' : '?'}: ${typeName(schema)}`)
    .join(', ');
}

/** The schema, or the alternative of a union, that describes the parts of this array or object. */
function chooseShape(value: object, schema: JsonSchema): JsonSchema {
  const type = Array.isArray(value) ? 'array' : 'object';
  const fitting = schema.anyOf?.filter((one) => one.type === type);
  if (!fitting || fitting.length <= 1) return fitting?.[0] ?? schema;
  return { properties: Object.assign({}, ...fitting.map((one) => one.properties)) };
}

interface Findings {
  problems: string[];
  /** For each optional argument that is "", by its path, the way to drop it. */
  blanks: Map<string, () => void>;
}

/** Undoes what hosts and models do to arguments, and reports unknown names, at any depth. */
function tidy(given: unknown, schema: JsonSchema, path: Path, findings: Findings): unknown {
  const value = typeof given === 'string' ? coerceString(given, schema) : given;
  if (typeof value !== 'object' || value === null) return value;
  const { items, properties, required, additionalProperties } = chooseShape(value, schema);
  if (Array.isArray(value)) {
    return items ? value.map((item, index) => tidy(item, items, [...path, index], findings)) : value;
  }
  if (!properties || additionalProperties) return value;

  const tidied: Record<string, unknown> = {};
  for (const [name, member] of Object.entries(value)) {
    const memberPath = [...path, name];
    const memberSchema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    const isOptional = !required?.includes(name);
    if (!memberSchema) {
      if (path.length === 0 && name === ADDED_BY_HOST) continue;
      const hint = findings.problems.length < MOST_PROBLEMS ? didYouMean(name, Object.keys(properties)) : '';
      findings.problems.push(`Unknown argument "${pathName(memberPath)}".${hint}`);
      continue;
    }
    if (isOptional && (member === null || (member === '' && !takesStrings(memberSchema)))) continue;
    if (isOptional && member === '') findings.blanks.set(memberPath.join('.'), () => delete tidied[name]);
    tidied[name] = tidy(member, memberSchema, memberPath, findings);
  }
  return tidied;
}

/** An optional argument that cannot be empty, such as a date, a choice or a name, takes "" as absent. Text keeps it. */
function parseWithoutBlanks(
  input: z.ZodObject,
  value: unknown,
  { blanks }: Findings,
): ReturnType<z.ZodObject['safeParse']> {
  const parsed = input.safeParse(value);
  const drops = parsed.error?.issues.flatMap(({ path }) => blanks.get(path.join('.')) ?? []) ?? [];
  for (const drop of drops) drop();
  return drops.length > 0 ? input.safeParse(value) : parsed;
}

function describeIssue({ path, message }: z.core.$ZodIssue, given: unknown): string {
  if (path.length === 0) return message;
  const value = path.reduce((inside, step) => (inside as Record<PropertyKey, unknown> | undefined)?.[step], given);
  if (value === undefined) return `Missing argument "${pathName(path)}".`;
  return `Argument "${pathName(path)}": ${message.replace(/^Invalid input: /, '').replace(/\.$/, '')}.`;
}

/** Checks a call's arguments against the definition. Nothing unknown or mistyped is ever ignored. */
export function parseArguments(
  { name, input }: { name: string; input: z.ZodObject },
  schema: ObjectSchema,
  given: unknown,
): { input: Record<string, unknown>; dryRun: boolean } {
  const findings: Findings = { problems: [], blanks: new Map() };
  const { problems } = findings;
  const tidied = tidy(isRecord(given) ? given : {}, schema, [], findings) as Record<string, unknown>;
  const { dryRun = false } = tidied;
  if (typeof dryRun !== 'boolean') problems.push('Argument "dryRun": expected true or false.');
  if (!Object.hasOwn(input.shape, 'dryRun')) delete tidied.dryRun;

  const parsed = parseWithoutBlanks(input, tidied, findings);
  if (parsed.success && problems.length === 0) return { input: parsed.data, dryRun: dryRun === true };
  const issues = parsed.error?.issues.slice(0, MOST_PROBLEMS).map((issue) => describeIssue(issue, tidied)) ?? [];
  const shown = [...problems, ...issues].slice(0, MOST_PROBLEMS);
  throw new InvalidInput(`${shown.join('\n')}\n${name} takes ${signature(schema) || 'no arguments'}.`);
}
