// Some hosts send every argument as a string, and a blank field as "". The model cannot mend that.
import type { JsonSchema } from '../define/schema.ts';
import { findStructureProblem } from '../text/json-limits.ts';

const DECIMAL = /^-?\d+(?:\.\d+)?$/;

function listTypes({ type, anyOf }: JsonSchema): unknown[] {
  return anyOf ? anyOf.flatMap(listTypes) : [type];
}

/** A schema with no type takes anything. */
export function takesStrings(schema: JsonSchema): boolean {
  return listTypes(schema).some((type) => type === 'string' || type === undefined);
}

function parseJson(text: string): unknown {
  try {
    return findStructureProblem(Buffer.from(text)) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What a string stands for where the schema takes no strings. If there is any doubt, it is left to be refused. */
export function coerceString(given: string, schema: JsonSchema): unknown {
  if (takesStrings(schema)) return given;
  const types = listTypes(schema);
  const text = given.trim();
  const takesNumbers = types.includes('number') || types.includes('integer');
  if (takesNumbers && DECIMAL.test(text) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER) return Number(text);
  if (types.includes('boolean') && /^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  const isStructure =
    (types.includes('array') && text.startsWith('[')) || (types.includes('object') && text.startsWith('{'));
  return (isStructure && parseJson(text)) || given;
}
