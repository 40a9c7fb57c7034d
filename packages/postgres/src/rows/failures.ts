import { type Failure, InvalidInput, nearest, Refused, shorten } from '@plugboard/core';
import { listRelations, nearestRelations } from '../schema/relations.ts';
import { pointAt } from '../sql/position.ts';
import type { Statement } from '../sql/statement.ts';
import { arrayLiteral, type Catalog } from '../wire/database.ts';
import type { Report } from '../wire/reader.ts';

const CODES = {
  noTable: '42P01',
  noColumn: '42703',
  noFunction: '42883',
  wrongParameters: '08P01',
  readOnly: '25006',
  forbidden: '42501',
};
const LONGEST_FIELD = 1000;

/** The dotted name that starts at a position. The error's own text cannot be used, since it may be translated. */
function nameAt(text: string, position: number): string[] {
  const rest = Array.from(text)
    .slice(position - 1, position + 200)
    .join('');
  const dotted = /^(?:(?:"[^"]+"|[\p{L}\w$]+)\.?)+/u.exec(rest)?.[0] ?? '';
  return (dotted.match(/"[^"]+"|[^".]+/g) ?? []).map((part) => part.replaceAll('"', ''));
}

async function suggestions(
  code: string,
  parts: string[],
  { references }: Statement,
  catalog: Catalog,
): Promise<string[]> {
  const name = parts.at(-1) ?? '';
  if (code === CODES.noTable) return nearestRelations(name, await listRelations(catalog));
  let candidates: { name: string; written: string }[] = [];
  if (code === CODES.noColumn) {
    candidates = await catalog(
      `select distinct attname as name, quote_ident(attname) as written
      from pg_attribute a join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace
      where attnum > 0 and not attisdropped and relname = any($1::name[]) and has_column_privilege(c.oid, attnum, 'select')
        and (nspname = any(current_setting('plugboard.path')::name[]) or nspname = any($2::name[])) order by 1`,
      arrayLiteral(references.relations.map((relation) => relation.name)),
      arrayLiteral(references.relations.flatMap(({ schema }) => schema ?? [])),
    );
  } else if (
    code === CODES.noFunction &&
    references.calls.some((call) => call.name.toLowerCase() === name.toLowerCase() && !call.isField)
  ) {
    candidates = await catalog(
      `select distinct proname as name, case when nspname = any(current_setting('plugboard.path')::name[]) then ''
        else quote_ident(nspname) || '.' end || quote_ident(proname) || '(' || oidvectortypes(proargtypes) || ')' as written
      from pg_proc p join pg_namespace n on n.oid = pronamespace
      where abs(length(proname) - length($1)) <= 4 and has_schema_privilege(n.oid, 'usage') order by 1, 2`,
      name,
    );
  }
  const near = nearest(name, new Set(candidates.map((candidate) => candidate.name)));
  return near
    .flatMap((each) => candidates.filter((one) => one.name === each).map(({ written }) => written))
    .slice(0, 6);
}

/** PostgreSQL's error, with its place in the user's own text and the names that may have been meant. */
export async function explainFailure(
  { code, message, detail, hint, context, position }: Report,
  statement: Statement,
  { text, prefix }: { text: string; prefix: string },
  catalog: Catalog,
): Promise<Failure> {
  const own = (position ?? 0) - prefix.length;
  const near = own > 0 ? await suggestions(code, nameAt(text, own), statement, catalog).catch(() => []) : [];
  const lines = [
    `${shorten(message, LONGEST_FIELD)} (${code})`,
    own > 0 && pointAt(text, own),
    detail && `DETAIL: ${shorten(detail, LONGEST_FIELD)}`,
    hint && `HINT: ${shorten(hint, LONGEST_FIELD)}`,
    context && `CONTEXT: ${shorten(context, LONGEST_FIELD)}`,
    near.length > 0 && `Nearest names: ${near.join(', ')}`,
    near.length === 0 && (code === CODES.noTable || code === CODES.noColumn) && 'describe_schema lists the names.',
    code === CODES.noColumn &&
      own > 0 &&
      Array.from(text)[own - 1] === '"' &&
      "Double quotes make a name; text goes in 'single' ones.",
    code === CODES.wrongParameters && 'Give one value in params for each of $1, $2, ….',
  ];
  const Kind = code === CODES.readOnly || code === CODES.forbidden ? Refused : InvalidInput;
  return new Kind(lines.filter(Boolean).join('\n'));
}
