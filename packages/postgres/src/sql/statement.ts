import { InvalidInput, Refused } from '@plugboard/core';
import type { ExplainStmt, Node } from 'libpg-query';
import { parse, sliceBytes, tokenize } from './parse.ts';
import { collectReferences, createReferences, type References } from './references.ts';

/** One statement whose syntax only reads. What its names lead to is still to be judged. */
export interface Statement {
  kind: 'select' | 'explain' | 'show';
  /** The text from its very start, so that positions hold, without the closing semicolon. */
  sql: string;
  /** The SELECT that it is or that it explains. */
  query?: string;
  references: References;
}

function parseOneStatement(text: string): { node: Node; sql: string } {
  const statements = parse(text);
  const [{ stmt, stmt_location = 0, stmt_len } = {}] = statements;
  if (!stmt) throw new InvalidInput('The SQL holds no statement. Send one SELECT.');
  if (statements.length > 1) {
    throw new Refused(`Send one statement a call, not ${statements.length}. This server is read-only.`);
  }
  const before = sliceBytes(text, 0, stmt_location).replaceAll(';', ' ');
  return { node: stmt, sql: before + sliceBytes(text, stmt_location, stmt_len ? stmt_location + stmt_len : undefined) };
}

function extractExplainedQuery(sql: string, { options = [] }: ExplainStmt): string {
  const tokens = tokenize(sql);
  const hasList = options.length > 0 && tokens[1]?.text === '(';
  const lastOfPrefix = hasList ? tokens.find(({ text }) => text === ')') : tokens[options.length];
  return sliceBytes(sql, lastOfPrefix?.end ?? 0);
}

function requireReadOnly(tree: object, found?: References): References {
  const references = collectReferences(tree, found);
  if (!references.write) return references;
  throw new Refused(`This server is read-only, so it refuses ${references.write}. Send one SELECT, EXPLAIN or SHOW.`);
}

// psql's commands, and MySQL's.
const ASKS_FOR_SCHEMA = /^\s*(\\[dl]|desc(ribe)?\s|show\s+(tables|columns|schemas|create|index(es)?)\b)/i;

export function readStatement(text: string): Statement {
  if (ASKS_FOR_SCHEMA.test(text)) {
    throw new InvalidInput("That is not PostgreSQL's SQL. Use describe_schema or describe_table.");
  }
  const { node, sql } = parseOneStatement(text);
  if ('VariableShowStmt' in node) {
    const readsSettings = /^(all|primary_conninfo)$/i.test(node.VariableShowStmt.name ?? '');
    return { kind: 'show', sql, references: { ...createReferences(), readsSettings } };
  }
  if ('ExplainStmt' in node) {
    const references = requireReadOnly(node.ExplainStmt);
    return { kind: 'explain', sql, references, query: extractExplainedQuery(sql, node.ExplainStmt) };
  }
  return { kind: 'select', sql, references: requireReadOnly(node), query: sql };
}

/** What some CREATE INDEX statements refer to. */
export function readIndexes(definitions: string[]): References {
  const references = createReferences();
  for (const definition of definitions) {
    const { node } = parseOneStatement(definition);
    if (!('IndexStmt' in node)) throw new InvalidInput('Each of indexes must be one CREATE INDEX statement.');
    requireReadOnly(node.IndexStmt, references);
  }
  return references;
}
