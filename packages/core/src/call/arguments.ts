import type * as z from 'zod';
import { InvalidInput } from '../errors.ts';
import type { JsonSchema, ObjectSchema } from '../protocol/schema.ts';
import { shorten } from '../text/fit.ts';
import { didYouMean } from '../text/words.ts';

const MOST_PROBLEMS = 8;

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
function shapeFor(value: object, schema: JsonSchema): JsonSchema {
  const type = Array.isArray(value) ? 'array' : 'object';
  const fitting = schema.anyOf?.filter((one) => one.type === type);
  if (!fitting || fitting.length <= 1) return fitting?.[0] ?? schema;
  return { properties: Object.assign({}, ...fitting.map((one) => one.properties)) };
}

/** Drops the nulls that models send for absent arguments, and reports unknown names, at any depth. */
function tidy(value: unknown, schema: JsonSchema, path: Path, problems: string[]): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const { items, properties, required, additionalProperties } = shapeFor(value, schema);
  if (Array.isArray(value))
    return items ? value.map((item, index) => tidy(item, items, [...path, index], problems)) : value;
  if (!properties || additionalProperties) return value;

  const tidied: Record<string, unknown> = {};
  for (const [name, member] of Object.entries(value)) {
    const memberSchema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!memberSchema) {
      const hint = problems.length < MOST_PROBLEMS ? didYouMean(name, Object.keys(properties)) : '';
      problems.push(`Unknown argument "${pathName([...path, name])}".${hint}`);
    } else if (member !== null || required?.includes(name)) {
      tidied[name] = tidy(member, memberSchema, [...path, name], problems);
    }
  }
  return tidied;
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
  const problems: string[] = [];
  const tidied = tidy(isRecord(given) ? given : {}, schema, [], problems) as Record<string, unknown>;
  const { dryRun = false, ...own } = tidied;
  const isCoreDryRun = !Object.hasOwn(input.shape, 'dryRun');
  if (typeof dryRun !== 'boolean') problems.push('Argument "dryRun": expected true or false.');

  const parsed = input.safeParse(isCoreDryRun ? own : tidied);
  if (parsed.success && problems.length === 0) return { input: parsed.data, dryRun: dryRun === true };
  const issues = parsed.error?.issues.slice(0, MOST_PROBLEMS).map((issue) => describeIssue(issue, tidied)) ?? [];
  const shown = [...problems, ...issues].slice(0, MOST_PROBLEMS);
  throw new InvalidInput(`${shown.join('\n')}\n${name} takes ${signature(schema) || 'no arguments'}.`);
}
