import type { A_Expr, FuncCall, Node, RangeVar } from 'libpg-query';
import { parse } from './parse.ts';

export interface Name {
  schema?: string;
  name: string;
}

export interface FunctionCall extends Name {
  /** Undefined where the syntax does not show it. */
  argumentCount?: number;
  /** Written `x.name`, so it is most likely a column. */
  isField?: true;
  /** The `x`, where it is a plain name. */
  qualifier?: string;
  /** The SQL that it takes in strings was written out, and is among these references. */
  isSpelledOut?: boolean;
}

/** Every name in a text that could lead to code, before PostgreSQL has resolved any of them. */
export interface References {
  calls: FunctionCall[];
  operators: Set<string>;
  types: Set<string>;
  relations: Name[];
  selectsFromFunction?: boolean;
  /** The parameters of the SQL function whose text it is. */
  parameters?: string[];
  /** What it does that is not reading, such as `DELETE`. */
  write?: string;
  /** Whether it may read a setting that holds a password. */
  readsSettings?: boolean;
  /** Whether a literal could be an array, a row or a range, whose input checks the domains inside it. */
  hasContainerLiteral?: boolean;
}

// Syntax in our parser's grammar, but calls of ordinary functions on an older server.
const FORMER_FUNCTIONS: Record<string, string[]> = {
  JsonFuncExpr: ['json_value', 'json_query', 'json_exists'],
  JsonObjectConstructor: ['json_object'],
  JsonArrayConstructor: ['json_array'],
  JsonArrayAgg: ['json_arrayagg'],
  JsonParseExpr: ['json'],
  JsonScalarExpr: ['json_scalar'],
  JsonSerializeExpr: ['json_serialize'],
  MergeSupportFunc: ['merge_action'],
};

/** The functions whose usual use is to be given SQL in a literal. */
export const TAKES_SQL: RegExp = /^(crosstab\d?|ts_stat|pg_input_(is_valid|error_info))$/;

const IMPLY_EQUALITY = new Set(['CaseExpr', 'SubLink', 'usingClause', 'isNatural', 'cycle_clause']);

export function createReferences(): References {
  return { calls: [], operators: new Set(), types: new Set(), relations: [] };
}

function readWords(nodes: Node[] = []): string[] {
  return nodes.filter((node) => 'String' in node).map((node) => node.String.sval ?? '');
}

function readName(nodes?: Node[]): Name {
  const words = readWords(nodes);
  return { schema: words.at(-2), name: words.at(-1) ?? '' };
}

function readLiteral(node: Node | undefined): string | undefined {
  return node && 'A_Const' in node ? node.A_Const.sval?.sval : undefined;
}

function pickSqlArguments(name: string, literals: (string | undefined)[]): (string | undefined)[] {
  if (name === 'ts_stat') return literals.slice(0, 1);
  return name.startsWith('crosstab') ? literals : [literals[1] && `select null::${literals[1]}`];
}

/** Adds what the SQL in a call's arguments refers to. False unless all of it is in literals. */
export function collectSqlArguments(name: string, literals: (string | undefined)[], found: References): boolean {
  const texts = pickSqlArguments(name, literals);
  if (texts.length === 0 || !texts.every(Boolean)) return false;
  for (const text of texts) collectReferences(parse(text as string), found);
  return true;
}

function addCall({ funcname, args = [], agg_order = [], agg_within_group }: FuncCall, found: References): void {
  const { schema, name } = readName(funcname);
  const isSpelledOut = TAKES_SQL.test(name) && collectSqlArguments(name, args.map(readLiteral), found);
  if (name === 'current_setting' && /primary_conninfo/i.test(readLiteral(args[0]) ?? 'primary_conninfo')) {
    found.readsSettings = true;
  }
  const argumentCount = args.length + (agg_within_group ? agg_order.length : 0);
  found.calls.push({ schema, name, argumentCount, isSpelledOut });
  // `name(x)` can be a cast.
  found.types.add(name);
}

function addFields(names: string[], found: References, qualifier?: string): void {
  for (const name of names) {
    found.calls.push({ name, argumentCount: 1, isField: true, qualifier });
    found.types.add(name);
  }
}

/** `x.name` can call the function `name` on `x`. A name alone cannot. */
function addColumn(fields: Node[], found: References): void {
  if (fields.length > 1) addFields(readWords(fields.slice(-1)), found, readWords(fields).at(-2));
}

function addOperator({ kind, name }: A_Expr, found: References): void {
  for (const operator of kind?.includes('BETWEEN') ? ['<', '<=', '>', '>='] : [readName(name).name]) {
    found.operators.add(operator);
  }
}

function addReference(key: string, value: unknown, found: References): void {
  if (key === 'FuncCall') addCall(value as FuncCall, found);
  else if (key === 'A_Expr') addOperator(value as A_Expr, found);
  else if (key === 'operName' || key === 'useOp') found.operators.add(readName(value as Node[]).name);
  else if (key === 'names') found.types.add(readName(value as Node[]).name);
  else if (key === 'fields') addColumn(value as Node[], found);
  else if (key === 'RangeFunction') found.selectsFromFunction = true;
  else if (key === 'indirection') addFields(readWords(value as Node[]), found);
  else if (key === 'sval' && typeof value === 'string') found.hasContainerLiteral ||= /^\s*[[({]/.test(value);
  else if (key === 'intoClause') found.write ??= 'SELECT INTO';
  else if (key === 'lockingClause') found.write ??= 'a row lock (FOR UPDATE or FOR SHARE)';
  else if (IMPLY_EQUALITY.has(key)) found.operators.add('=').add('<>');
  else if (Object.hasOwn(FORMER_FUNCTIONS, key))
    found.calls.push(...(FORMER_FUNCTIONS[key] ?? []).map((name) => ({ name })));
  else if (key.endsWith('Stmt') && key !== 'SelectStmt') found.write ??= nameCommand(key);
}

/** `CreateTableAsStmt` is `CREATE TABLE AS`. */
function nameCommand(nodeType: string): string {
  const name = nodeType.replace(/^Variable|Stmt$/g, '').replace(/^Index$/, 'CreateIndex');
  return name === 'Transaction' ? 'transaction control' : name.replace(/\B[A-Z]/g, ' $&').toUpperCase();
}

/** Adds what a parse tree refers to. */
export function collectReferences(tree: object, found: References = createReferences()): References {
  const pending = [tree].flat();
  while (pending.length > 0) {
    const node = pending.pop() ?? {};
    const { relname, schemaname } = node as RangeVar;
    if (relname) found.relations.push({ schema: schemaname, name: relname });
    for (const key in node) {
      const value: unknown = node[key as keyof object];
      if (typeof value !== 'number') addReference(key, value, found);
      if (Array.isArray(value)) for (const item of value) pending.push(item);
      else if (typeof value === 'object' && value) pending.push(value);
    }
  }
  return found;
}
