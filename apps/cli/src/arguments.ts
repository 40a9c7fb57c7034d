import { InvalidInput, messageOf } from '@plugboard/core';
import { isTable, type Table } from './config/document.ts';

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InvalidInput(`${what} must be JSON: ${messageOf(error)}.`);
  }
}

function typesOf(schema: unknown): unknown[] {
  if (!isTable(schema)) return [];
  return [schema.type ?? [], ...(Array.isArray(schema.anyOf) ? schema.anyOf.map(typesOf) : [])].flat();
}

/** One JSON object, or `name=value` words. A value stays text unless the schema says that it cannot be. */
export function argumentsFrom(words: string[], properties: Table = {}): Table {
  const [first] = words;
  if (words.length === 1 && first?.trimStart().startsWith('{')) return parseJson(first, 'The arguments') as Table;
  return Object.fromEntries(
    words.map((word) => {
      const [, name, value = ''] = /^([^=]+)=([^]*)$/.exec(word) ?? [];
      if (!name) throw new InvalidInput(`Write each argument as name=value, or give one JSON object, not "${word}".`);
      const types = typesOf(properties[name]);
      return [
        name,
        types.length === 0 || types.includes('string')
          ? value
          : parseJson(value, `${name} is of type ${types.join(' or ')}, so it`),
      ];
    }),
  );
}
