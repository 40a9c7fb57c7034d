import { type Failure, InvalidInput, nearest, Refused, shorten } from '@plugboard/core';
import type { Catalog } from '../catalog/catalog.ts';
import { suggestRelations } from '../catalog/relations.ts';
import type { ErrorReport } from '../protocol/results.ts';
import { showPosition } from '../sql/position.ts';
import type { Statement } from '../sql/statement.ts';
import { toArrayLiteral } from '../sql/text.ts';

/** What the user sent, and what we put before it in the statement that ran. */
export interface UserSql {
  text: string;
  prefix: string;
}

const CODES = {
  noTable: '42P01',
  noColumn: '42703',
  noFunction: '42883',
  wrongParameters: '08P01',
  readOnly: '25006',
  forbidden: '42501',
};
const LONGEST_FIELD = 1000;
const LONGEST_DOTTED_NAME = 200;
const MOST_SUGGESTIONS = 6;

const COLUMNS = `select distinct attname as name, quote_ident(attname) as written
  from pg_attribute a join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace
  where attnum > 0 and not attisdropped and relname = any($1::name[]) and has_column_privilege(c.oid, attnum, 'select')
    and (nspname = any(current_setting('plugboard.path')::name[]) or nspname = any($2::name[])) order by 1`;

const FUNCTIONS = `select distinct proname as name, case when nspname = any(current_setting('plugboard.path')::name[]) then ''
    else quote_ident(nspname) || '.' end || quote_ident(proname) || '(' || oidvectortypes(proargtypes) || ')' as written
  from pg_proc p join pg_namespace n on n.oid = pronamespace
  where abs(length(proname) - length($1)) <= 4 and has_schema_privilege(n.oid, 'usage') order by 1, 2`;

/** The last part of the dotted name that a text starts with. */
function readName(text: string): string {
  const dotted = /^(?:(?:"[^"]+"|[\p{L}\w$]+)\.?)+/u.exec(text)?.[0] ?? '';
  const parts = dotted.match(/"[^"]+"|[^".]+/g) ?? [];
  return parts.at(-1)?.replaceAll('"', '') ?? '';
}

async function suggestNames(code: string, name: string, statement: Statement, catalog: Catalog): Promise<string[]> {
  if (code === CODES.noTable) return suggestRelations(catalog, name);
  const { relations, calls } = statement.references;
  const isCalled = calls.some((call) => !call.isField && call.name.toLowerCase() === name.toLowerCase());
  let candidates: { name: string; written: string }[] = [];
  if (code === CODES.noColumn) {
    const tables = toArrayLiteral(relations.map((relation) => relation.name));
    const schemas = toArrayLiteral(relations.flatMap(({ schema }) => schema ?? []));
    candidates = await catalog(COLUMNS, tables, schemas);
  } else if (code === CODES.noFunction && isCalled) {
    candidates = await catalog(FUNCTIONS, name);
  }
  return nearest(name, new Set(candidates.map((candidate) => candidate.name)))
    .flatMap((near) => candidates.filter((candidate) => candidate.name === near))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ written }) => written);
}

/** PostgreSQL's error, with the names that may have been meant and its place in the user's own text. */
export async function explainFailure(
  report: ErrorReport,
  statement: Statement,
  { text, prefix }: UserSql,
  catalog: Catalog,
): Promise<Failure> {
  const { code, message, detail, hint, context } = report;
  const position = (report.position ?? 0) - prefix.length;
  // The name is read from the SQL, since the error's own text may be translated.
  const culprit = position > 0 ? [...text].slice(position - 1, position + LONGEST_DOTTED_NAME).join('') : '';
  const names = culprit ? await suggestNames(code, readName(culprit), statement, catalog).catch(() => []) : [];
  const lines = [
    `${shorten(message, LONGEST_FIELD)} (${code})`,
    detail && `DETAIL: ${shorten(detail, LONGEST_FIELD)}`,
    hint && `HINT: ${shorten(hint, LONGEST_FIELD)}`,
    context && `CONTEXT: ${shorten(context, LONGEST_FIELD)}`,
    names.length > 0 && `Nearest names: ${names.join(', ')}`,
    names.length === 0 && (code === CODES.noTable || code === CODES.noColumn) && 'describe_schema lists the names.',
    code === CODES.noColumn && culprit.startsWith('"') && "Double quotes make a name; text goes in 'single' ones.",
    code === CODES.wrongParameters && 'Give one value in params for each of $1, $2, ….',
  ];
  const Kind = code === CODES.readOnly || code === CODES.forbidden ? Refused : InvalidInput;
  const excerpt = position > 0 ? showPosition(text, position) : undefined;
  return new Kind(lines.filter(Boolean).join('\n'), { excerpt });
}
