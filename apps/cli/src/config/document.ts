import { readFileSync } from 'node:fs';
import { codeOf, InvalidInput, messageOf } from '@plugboard/core';
import { type ParseError, parse as parseJsonc, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import { parse as parseToml, TomlError } from 'smol-toml';

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isToml(path: string): boolean {
  return path.endsWith('.toml');
}

/** A config file's exact text, byte-order mark included, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new InvalidInput(`${path} cannot be read: ${messageOf(error)}. It must be a file saved as UTF-8.`);
  }
}

function malformed(path: string, line: number, cause: string): InvalidInput {
  return new InvalidInput(`${path} is malformed at line ${line} (${cause}). Mend it, then try again.`);
}

/** JSON with comments and trailing commas, as hosts take it, or TOML. An error never quotes the file, which may hold secrets. */
export function parseDocument(path: string, withMark: string): Table {
  const text = withMark.replace(/^\uFEFF/, '');
  if (isToml(path)) {
    try {
      return parseToml(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      throw error instanceof TomlError ? malformed(path, error.line, error.message.split('\n')[0] ?? '') : error;
    }
  }
  const errors: ParseError[] = [];
  const document: unknown = parseJsonc(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [first] = errors;
  if (first) throw malformed(path, text.slice(0, first.offset).split('\n').length, printParseErrorCode(first.error));
  if (!isTable(document)) throw malformed(path, 1, 'it is not an object');
  return document;
}
