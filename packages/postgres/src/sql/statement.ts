import { InvalidInput, Refused } from '@plugboard/core';
import type { ExplainStmt, Node } from 'libpg-query';
import { parse, sliceBytes, tokensOf } from './parse.ts';
import { collect, noReferences, type References } from './references.ts';

/** One statement whose syntax only reads. What its names lead to is still to be judged. */
export interface Statement {
  kind: 'select' | 'explain' | 'show';
  /** The text from its very start, so that positions hold, without the closing semicolon. */
  sql: string;
  /** The SELECT that it is or that it explains. */
  query?: string;
  references: References;
}

function onlyStatement(text: string): { node: Node; sql: string } {
  const statements = parse(text);
  const [{ stmt, stmt_location = 0, stmt_len } = {}] = statements;
  if (!stmt) throw new InvalidInput('The SQL holds no statement. Send one SELECT.');
  if (statements.length > 1) {
    throw new Refused(`Send one statement a call, not ${statements.length}. This server is read-only.`);
  }
  const before = sliceBytes(text, 0, stmt_location).replaceAll(';', ' ');
  return { node: stmt, sql: before + sliceBytes(text, stmt_location, stmt_len ? stmt_location + stmt_len : undefined) };
}

function explainedQuery(sql: string, { options = [] }: ExplainStmt): string {
  const tokens = tokensOf(sql);
  const hasList = options.length > 0 && tokens[1]?.text === '(';
  const lastOfPrefix = hasList ? tokens.find(({ text }) => text === ')') : tokens[options.length];
  return sliceBytes(sql, lastOfPrefix?.end ?? 0);
}

function readingOnly(tree: object, found?: References): References {
  const references = collect(tree, found);
  if (!references.write) return references;
  throw new Refused(`This server is read-only, so it refuses ${references.write}. Send one SELECT, EXPLAIN or SHOW.`);
}

// psql's commands, and MySQL's.
const ASKS_FOR_SCHEMA = /^\s*(\\[dl]|desc(ribe)?\s|show\s+(tables|columns|schemas|create|index(es)?)\b)/i;

export function readStatement(text: string): Statement {
  if (ASKS_FOR_SCHEMA.test(text)) {
    throw new InvalidInput("That is not PostgreSQL's SQL. Use describe_schema or describe_table.");
  }
  const { node, sql } = onlyStatement(text);
  if ('VariableShowStmt' in node) {
    const readsSettings = /^(all|primary_conninfo)$/i.test(node.VariableShowStmt.name ?? '');
    return { kind: 'show', sql, references: { ...noReferences(), readsSettings } };
  }
  if ('ExplainStmt' in node) {
    const references = readingOnly(node.ExplainStmt);
    return { kind: 'explain', sql, references, query: explainedQuery(sql, node.ExplainStmt) };
  }
  return { kind: 'select', sql, references: readingOnly(node), query: sql };
}

/** What some CREATE INDEX statements refer to. */
export function readIndexes(definitions: string[]): References {
  const references = noReferences();
  for (const definition of definitions) {
    const { node } = onlyStatement(definition);
    if (!('IndexStmt' in node)) throw new InvalidInput('Each of indexes must be one CREATE INDEX statement.');
    readingOnly(node.IndexStmt, references);
  }
  return references;
}
