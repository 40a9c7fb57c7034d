import { InvalidInput, LimitExceeded, messageOf } from '@plugboard/core';
import { hasSqlDetails, parseSync, type RawStmt, scanSync, type ScanToken } from 'libpg-query';
import { showPosition } from './position.ts';

const LONGEST_SQL = 1_000_000;

/** Parses with PostgreSQL's own grammar. Locations in the tree count UTF-8 bytes. */
export function parse(sql: string): RawStmt[] {
  if (sql.length > LONGEST_SQL) {
    throw new LimitExceeded(`SQL can be ${LONGEST_SQL} characters long at most. Pass long values in params.`);
  }
  // The parser would stop reading there, and the rest would go unjudged.
  if (sql.includes('\0')) throw new InvalidInput('SQL cannot hold a NUL character. Remove it.');
  if (!sql.trim()) return [];
  try {
    return parseSync(sql).stmts ?? [];
  } catch (error) {
    const cursor = hasSqlDetails(error) ? error.sqlDetails?.cursorPosition : undefined;
    const excerpt = cursor === undefined ? undefined : showPosition(sql, cursor + 1);
    throw new InvalidInput(messageOf(error), { excerpt });
  }
}

/** The tokens of a text, without its comments. */
export function tokenize(sql: string): ScanToken[] {
  return scanSync(sql).tokens.filter(({ tokenName }) => !tokenName.endsWith('_COMMENT'));
}

export function sliceBytes(text: string, start: number, end?: number): string {
  return Buffer.byteLength(text) === text.length
    ? text.slice(start, end)
    : Buffer.from(text).toString('utf8', start, end);
}
