import { messageOf } from '@plugboard/core';
import { parsePlPgSQLSync } from 'libpg-query';
import { parse, sliceBytes, tokenize } from '../sql/parse.ts';
import { collectReferences, collectSqlArguments, createReferences, type References } from '../sql/references.ts';
import { foldName } from '../sql/text.ts';
import type { FunctionFact } from './facts.ts';
import { findLiteralArguments } from './trees.ts';
import { removeUserTypes } from './user-types.ts';

/** What a function's text refers to, or why that is not enough to judge it. */
export type Body = { references: References } | { harm: string };

const STATEMENT_MODE = 0;
const EXPRESSION_MODE = 2;

const HARMS: [RegExp, string][] = [
  [/^PLpgSQL_stmt_dyn|^dynquery$/, 'runs dynamic SQL (EXECUTE), which cannot be judged'],
  [/^PLpgSQL_stmt_(commit|rollback)$/, 'ends the transaction'],
];

/** `a[i] := b` becomes `a[i], b`. */
function rewriteAssignment(assignment: string): string {
  let depth = 0;
  for (const { text, start, end } of tokenize(assignment)) {
    if (text === '[') depth += 1;
    else if (text === ']') depth -= 1;
    else if (depth === 0 && (text === ':=' || text === '=')) {
      return `${sliceBytes(assignment, 0, start)}, ${sliceBytes(assignment, end)}`;
    }
  }
  return assignment;
}

function toStatement({ query, parseMode = STATEMENT_MODE }: { query: string; parseMode?: number }): string {
  if (parseMode === STATEMENT_MODE) return query;
  return `select ${parseMode === EXPRESSION_MODE ? query : rewriteAssignment(query)}`;
}

function parsePlpgsql({ definition, source }: FunctionFact, references: References): object {
  try {
    return parsePlPgSQLSync(definition ?? '');
  } catch {
    // In code, what the rewriting drops could only be `x.name % rowtype`, so that is judged too.
    const tokens = tokenize(source);
    for (const [index, { text }] of tokens.entries()) {
      if (tokens[index + 1]?.text === '%')
        references.calls.push({ name: foldName(text), argumentCount: 1, isField: true });
    }
    references.operators.add('%');
    return parsePlPgSQLSync((definition ?? '').split(source).join(removeUserTypes(source)));
  }
}

function readPlpgsql(fact: FunctionFact): Body {
  const references = createReferences();
  const pending = [parsePlpgsql(fact, references)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    for (const [key, value] of Object.entries(node)) {
      const harm = HARMS.find(([pattern]) => pattern.test(key))?.[1];
      if (harm) return { harm };
      if (key === 'condname' && /^(query_canceled|operator_intervention|570(00|14))$/.test(value)) {
        return { harm: 'catches cancellation, so it could not be stopped' };
      }
      if (key === 'PLpgSQL_expr') collectReferences(parse(toStatement(value)), references);
      else if (typeof value === 'object' && value) pending.push(value);
    }
  }
  // Any word may be a variable's type, or the table in a %TYPE.
  for (const { text, tokenName, keywordKind } of tokenize(fact.source)) {
    if (tokenName === 'IDENT' || keywordKind) references.types.add(foldName(text));
  }
  return { references };
}

function readSql({ source, parameters }: FunctionFact): Body {
  return { references: collectReferences(parse(source), { ...createReferences(), parameters: parameters ?? [] }) };
}

function requireReadOnly(reading: () => Body): Body {
  try {
    const body = reading();
    return 'references' in body && body.references.write ? { harm: `runs ${body.references.write}` } : body;
  } catch (error) {
    return { harm: `has a body that cannot be judged (${messageOf(error)})` };
  }
}

function parseBody(fact: FunctionFact): Body {
  if (fact.language !== 'sql' && fact.language !== 'plpgsql') {
    return { harm: `is written in ${fact.language}, which cannot be judged` };
  }
  return requireReadOnly(() => (fact.language === 'sql' ? readSql(fact) : readPlpgsql(fact)));
}

/** What the SQL that a tree gives to a function refers to, if it is all in literals and only reads. */
export function readSqlArguments({ oid, name }: FunctionFact, tree: string): References | undefined {
  const body = requireReadOnly(() => {
    const references = createReferences();
    const isSpelledOut = findLiteralArguments(tree, oid).every((literals) =>
      collectSqlArguments(name, literals, references),
    );
    return isSpelledOut ? { references } : { harm: 'builds its SQL' };
  });
  return 'references' in body ? body.references : undefined;
}

const bodies = new WeakMap<FunctionFact, Body>();

export function readBody(fact: FunctionFact): Body {
  const body = bodies.get(fact) ?? parseBody(fact);
  bodies.set(fact, body);
  return body;
}
