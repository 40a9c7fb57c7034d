import { InvalidInput, messageOf } from '@plugboard/core';
import { visit } from 'jsonc-parser/lib/esm/main.js';
import { isTable, type Table } from './config/document.ts';

const DEEPEST_REFERENCE = 8;

/** Refuses a whole number that JavaScript would round, since it is usually an id. */
export function parseJson(text: string, what: string): unknown {
  visit(text, {
    onLiteralValue(value, offset, length) {
      const written = text.slice(offset, offset + length);
      if (/^-?\d+$/.test(written) && !Number.isSafeInteger(value))
        throw new InvalidInput(
          `${written} is too large to send exactly as a number. Send it as text, if the tool allows.`,
        );
    },
  });
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidInput(`${what} must be JSON: ${messageOf(error)}.`);
  }
}

/** The types that a schema allows, also through unions, references and lists of values. */
function listTypes(schema: unknown, root: Table, room = DEEPEST_REFERENCE): unknown[] {
  if (!isTable(schema) || room === 0) return [];
  if (schema.type) return [schema.type].flat();
  const referred = String(schema.$ref)
    .split('/')
    .slice(1)
    .reduce<unknown>((inside, key) => isTable(inside) && inside[key], schema.$ref && root);
  const parts = [referred, schema.anyOf, schema.oneOf, schema.allOf].flat();
  const values = [schema.enum ?? schema.const ?? []].flat();
  return [...parts.flatMap((part) => listTypes(part, root, room - 1)), ...values.map((value) => typeof value)];
}

/** One JSON object, or `name=value` words. A value stays text unless the schema says that it cannot be. */
export function parseToolArguments(words: string[], schema: Table = {}): Table {
  const [first] = words;
  if (words.length === 1 && first?.trimStart().startsWith('{')) return parseJson(first, 'The arguments') as Table;
  const given = new Map<string, unknown>();
  for (const word of words) {
    const [, name, value = ''] = /^([^=]+)=([^]*)$/.exec(word) ?? [];
    if (!name) throw new InvalidInput(`Write each argument as name=value, or give one JSON object, not "${word}".`);
    if (given.has(name)) throw new InvalidInput(`${name} is given twice. For a list, write ${name}='["a", "b"]'.`);
    const types = listTypes(isTable(schema.properties) && schema.properties[name], schema);
    const isText = types.includes('string') || types.every((type) => type === 'null');
    given.set(name, isText ? value : parseJson(value, `${name} is of type ${types.join(' or ')}, so it`));
  }
  return Object.fromEntries(given);
}
