// What the catalog says about a name or an OID. One query gives the facts and a stamp for each, so the check that
// travels with every statement covers exactly what its verdict rested on.
import type { Step } from '../wire/batch.ts';
import { arrayLiteral, type Database, lastResult, recordsOf } from '../wire/database.ts';

/** Objects below this OID come with PostgreSQL. */
export const FIRST_USER_OID = 16384;

const LOOKUPS = {
  functionName: 'name',
  functionOid: 'oid',
  operatorName: 'name',
  operatorOid: 'oid',
  typeName: 'name',
  typeOid: 'oid',
  /** Quoted, and resolved along the login's search path. */
  relationPath: 'text',
  relationName: 'name',
  relationOid: 'oid',
} as const;

export type Lookup = keyof typeof LOOKUPS;
export type Key = `${Lookup}:${string}` | typeof IMPLICIT;

/** The casts and operator classes, which PostgreSQL can use without their being named. */
export const IMPLICIT = 'implicit';

export interface Named {
  oid: number;
  schema: string;
  name: string;
}

export interface FunctionFact extends Named {
  kind: string;
  language: string;
  volatility: string;
  leastArguments: number;
  mostArguments: number | null;
  /** False if it takes `internal` or is a trigger, so that no SQL can call it. */
  isCallable: boolean;
  inExtension: boolean;
  /** Whether its schema is on the login's search path. */
  isOnPath: boolean;
  isDefiner: boolean;
  parameters: string[] | null;
  /** The type of its first argument, unless that could be a row. */
  scalarArgument: number | null;
  settings: string[] | null;
  source: string;
  definition: string | null;
  bodyTree: string | null;
  defaultsTree: string | null;
  types: number[];
  /** An aggregate's parts, or the built-ins that an `internal` function is another name for. */
  functions: number[] | null;
  sortOperator: number | null;
}

/** The names and OIDs by which a statement could come to hold a type. */
export type Aliases = (string | number)[];

export interface OperatorFact {
  name: string;
  function: number;
  /** Its commutator and negator, which the planner may use instead. */
  related: number[];
  /** Those of its operands that are a user's enum or row type. */
  operands: Aliases[] | null;
}

export interface TypeFact {
  name: string;
  types?: number[];
  function?: number;
  checkTree?: string;
}

export interface RelationFact extends Named {
  role: 'special' | 'view' | 'policy' | 'idlePolicy' | 'column' | 'child' | 'planned';
  kind: string;
  /** A node tree, or the OID of a column's type or of a child. */
  value: string;
}

export interface ImplicitFact {
  role: 'cast' | 'operator class';
  function: number;
  /** The users' types that must be in sight for it to apply. */
  needs: Aliases[] | null;
  /** What a cast gives. */
  target: number;
  isFromRow: boolean;
}

export interface Entry {
  stamp: bigint;
  facts: unknown[];
}

/** Binds every function, type, table and operator to pg_catalog, because this runs under the login's search path. */
export function pinned(sql: string): string {
  return sql
    .replace(/(?<![.\w'])(\w+\(|pg_\w+)/g, 'pg_catalog.$1')
    .replace(/::(\w+)/g, '::pg_catalog.$1')
    .replace(/ (=|<>|<|>=|-|~) /g, ' operator(pg_catalog.$1) ');
}

const USER = `${FIRST_USER_OID}::oid`;
const [INTERNAL, C] = ['12::oid', '13::oid'];

// The subquery hides the array from the planner, which then keeps one plan; `offset 0` keeps it to index look-ups.
function found(table: string, conditions: Partial<Record<Lookup, string>>): string {
  const branches = Object.entries(conditions).map(([lookup, condition]) => {
    const parameter = `$${Object.keys(LOOKUPS).indexOf(lookup) + 1}::${LOOKUPS[lookup as Lookup]}[]`;
    return `select '${lookup}'::text as lookup, k.n, x.* from unnest((select ${parameter})) with ordinality k (v, n),
      lateral (select xmin as version, * from ${table} where ${condition} offset 0) x`;
  });
  return `(${branches.join(' union all ')})`;
}

const IN_EXTENSION = `(p.prolang = ${C} and exists (select from pg_depend d
  where d.classid = 1255::oid and d.objid = p.oid and d.deptype = 'e'))`;

const ON_PATH = `(p.pronamespace = 11::oid or (select nspname from pg_namespace where oid = p.pronamespace) = any (current_schemas(true)))`;

const FUNCTIONS = `select p.lookup, p.n, concat_ws(' ', p.oid, p.version, p.pronamespace::regnamespace, ${IN_EXTENSION}, ${ON_PATH}) as stamp,
  json_build_object('oid', p.oid::int8, 'schema', (select nspname from pg_namespace where oid = p.pronamespace),
    'name', p.proname, 'kind', p.prokind, 'language', (select lanname from pg_language where oid = p.prolang),
    'volatility', p.provolatile, 'leastArguments', p.pronargs - p.pronargdefaults,
    'mostArguments', case when p.provariadic = 0::oid then p.pronargs end,
    'isCallable', 'pg_catalog.internal'::regtype::oid <> all (p.proargtypes::oid[]) and p.prorettype <> 2279::oid,
    'inExtension', ${IN_EXTENSION}, 'isOnPath', ${ON_PATH}, 'isDefiner', p.prosecdef, 'parameters', p.proargnames,
    'scalarArgument', (select oid::int8 from pg_type where oid = p.proargtypes[0] and typtype = any ('{b,e}') and typcategory <> 'A'),
    'settings', p.proconfig, 'source', p.prosrc,
    'definition', case when p.prolang <> all (array[${INTERNAL}, ${C}]) then pg_get_functiondef(p.oid) end,
    'bodyTree', p.prosqlbody::text, 'defaultsTree', p.proargdefaults::text,
    'types', array (select t::int8 from unnest(coalesce (p.proallargtypes, p.proargtypes::oid[])) t
      union select p.prorettype::int8
      union select unnest(array[aggtranstype, aggmtranstype])::int8 from pg_aggregate where aggfnoid::oid = p.oid),
    'functions', case when p.prokind = 'a' then (select array[aggtransfn, aggfinalfn, aggcombinefn, aggserialfn,
        aggdeserialfn, aggmtransfn, aggminvtransfn, aggmfinalfn]::oid[]::int8[] from pg_aggregate where aggfnoid::oid = p.oid)
      when p.prolang = ${INTERNAL} and p.oid >= ${USER}
      then (select array_agg(b.oid::int8) from pg_proc b where b.oid < ${USER} and b.prosrc = p.prosrc) end,
    'sortOperator', (select aggsortop::int8 from pg_aggregate where aggfnoid::oid = p.oid)) as fact
  from ${found('pg_proc', { functionName: 'proname = k.v', functionOid: 'oid = k.v' })} p`;

const ALIASES = 'json_build_array(e.typname, e.oid::int8, e.typrelid::int8)';

const OPERATORS = `select o.lookup, o.n, concat_ws(' ', o.oid, o.version, o.oprleft::regtype, o.oprright::regtype),
  json_build_object('name', o.oprname, 'function', o.oprcode::oid::int8, 'related', array[o.oprcom, o.oprnegate]::int8[],
    'operands', (select json_agg(${ALIASES}) from unnest(array[o.oprleft, o.oprright]) operand, pg_type e
      where e.oid = operand and e.oid >= ${USER} and e.typtype = any ('{c,e}')))
  from ${found('pg_operator', { operatorName: `oprname = k.v and oid >= ${USER}`, operatorOid: 'oid = k.v' })} o`;

const userColumns = (relation: string): string =>
  `pg_attribute a where a.attrelid = ${relation} and a.attnum >= 1::int2 and a.atttypid >= ${USER}`;

const TYPES = `select t.lookup, t.n, concat_ws(' ', t.oid, x.stamp), x.fact
  from ${found('pg_type', { typeName: `typname = k.v and oid >= ${USER}`, typeOid: 'oid = k.v' })} t, lateral (
    select t.version::text as stamp, json_build_object('name', t.typname, 'types', array[t.typelem, t.typbasetype]::int8[]) as fact
      where t.typelem >= ${USER} or t.typbasetype >= ${USER}
    union all select a.atttypid::text, json_build_object('name', t.typname, 'types', array[a.atttypid::int8])
      from ${userColumns('t.typrelid')}
    union all select concat_ws(' ', c.oid, c.xmin), json_build_object('name', t.typname, 'checkTree', c.conbin::text)
      from pg_constraint c where t.typtype = 'd' and c.contypid = t.oid and c.conbin is not null
    union all select r.xmin::text, json_build_object('name', t.typname, 'types', array[r.rngtypid, r.rngsubtype]::int8[],
        'function', r.rngsubdiff::oid::int8)
      from pg_range r where r.rngtypid = t.oid or r.rngmultitypid = t.oid) x`;

// A plain table has no facts, so a query on one needs no look-up beforehand.
const RELATIONS = `select c.lookup, c.n, concat_ws(' ', c.oid, c.relname, c.relnamespace::regnamespace, x.role, x.stamp),
  json_build_object('oid', c.oid::int8, 'schema', (select nspname from pg_namespace where oid = c.relnamespace),
    'name', c.relname, 'kind', c.relkind, 'role', x.role, 'value', x.value)
  from ${found('pg_class', { relationPath: 'oid = to_regclass(k.v)::oid', relationName: 'relname = k.v', relationOid: 'oid = k.v' })} c,
  lateral (
    select 'special'::text as role, ''::text as stamp, ''::text as value where c.oid < ${USER} or c.relkind = any ('{f,t}')
    union all select 'view', r.xmin::text, r.ev_action::text
      from pg_rewrite r where c.relkind = 'v' and r.ev_class = c.oid and r.ev_type = '1'
    union all select case when row_security_active(c.oid) then 'policy' else 'idlePolicy' end, concat_ws(' ', p.oid, p.xmin), p.polqual::text
      from pg_policy p where c.relrowsecurity and p.polrelid = c.oid and p.polcmd = any ('{r,*}') and p.polqual is not null
    union all select 'column', a.atttypid::text, a.atttypid::text from ${userColumns('c.oid')}
    union all select 'child', i.inhrelid::text, i.inhrelid::text from pg_inherits i where c.relhassubclass and i.inhparent = c.oid
    union all select 'planned', i.xmin::text, concat(i.indexprs, i.indpred)
      from pg_index i where c.relhasindex and i.indrelid = c.oid and (i.indexprs is not null or i.indpred is not null)
    union all select 'planned', k.xmin::text, k.conbin::text
      from pg_constraint k where c.relchecks <> 0::int2 and k.conrelid = c.oid and k.conbin is not null
    union all select 'planned', s.xmin::text, s.stxexprs::text from pg_statistic_ext s where s.stxrelid = c.oid and s.stxexprs is not null
    union all select 'planned', t.xmin::text, t.partexprs::text
      from pg_partitioned_table t where c.relkind = 'p' and t.partrelid = c.oid and t.partexprs is not null) x`;

const notCompiled = (oid: string): string =>
  `(select prolang <> ${C} from pg_proc where oid = ${oid}) and ${oid} >= ${USER}`;

const IMPLICITS = `select '${IMPLICIT}', 0::int8, concat_ws(' ', x.oid, x.version, x.source::regtype, x.target::regtype),
  json_build_object('role', x.role, 'function', x.function::int8, 'target', case when x.role = 'cast' then x.target::int8 else -1 end,
    'isFromRow', (select typtype = 'c' from pg_type where oid = x.source),
    'needs', (select json_agg(${ALIASES}) from pg_type t, pg_type e
      where t.oid = any (array[x.source, x.target]) and e.oid = case when t.typcategory = 'A' then t.typelem else t.oid end
        and e.oid >= ${USER} and e.typtype = any ('{b,c,e}')))
  from (select 'cast'::text as role, oid, xmin as version, castfunc as function, castsource as source, casttarget as target
      from pg_cast where oid >= ${USER}
    union all select 'operator class', m.oid, m.xmin, m.amproc::oid, m.amproclefttype, m.amprocrighttype
      from pg_amproc m where m.oid >= ${USER} and ${notCompiled('m.amproc::oid')}
    union all select 'operator class', m.oid, m.xmin, o.oprcode::oid, m.amoplefttype, m.amoprighttype
      from pg_amop m, lateral (select oprcode from pg_operator where oid = m.amopopr offset 0) o
      where m.oid >= ${USER} and m.amopmethod = any ('{403,405}') and ${notCompiled('o.oprcode::oid')}) x`;

const FACTS = `(${[FUNCTIONS, OPERATORS, TYPES, RELATIONS, IMPLICITS].join(' union all ')}) f`;
const HASH = `hashtextextended(concat(f.lookup, f.stamp), 0::int8)`;
const LOAD = pinned(`select json_build_array(f.lookup, f.n, ${HASH}::text, f.fact) from ${FACTS}`);

/** What the check's error says. SQL has no way to raise one but a failed cast. */
export const STALE = 'plugboard: the catalog changed, so the statement will be judged again';

const CHECK =
  pinned(`select (case when coalesce (sum(${HASH}), 0::numeric) = $10::numeric then '0' else '${STALE}' end)::int4
  from ${FACTS}`);

function byLookup(keys: Iterable<Key>): Map<string, string[]> {
  const values = new Map(Object.keys(LOOKUPS).map((lookup) => [lookup, [] as string[]]));
  for (const key of keys) {
    const colon = key.indexOf(':');
    values.get(key.slice(0, colon))?.push(key.slice(colon + 1));
  }
  return values;
}

/** The current facts for some keys, and always for `IMPLICIT`. */
export async function loadFacts(database: Database, keys: Key[], signal: AbortSignal): Promise<Map<Key, Entry>> {
  const values = byLookup(keys);
  const step = { sql: LOAD, name: 'plugboard_facts', params: [...values.values()].map(arrayLiteral) };
  const rows = recordsOf<[string, number, string, unknown]>(await lastResult(database, { steps: [step] }, signal));
  const entries = new Map<Key, Entry>([...keys, IMPLICIT as Key].map((key) => [key, { stamp: 0n, facts: [] }]));
  for (const [lookup, index, stamp, fact] of rows) {
    const key = lookup === IMPLICIT ? IMPLICIT : `${lookup}:${values.get(lookup)?.[index - 1]}`;
    const entry = entries.get(key as Key) as Entry;
    entry.stamp += BigInt(stamp);
    entry.facts.push(fact);
  }
  return entries;
}

/** A step that fails, and so stops the steps after it, unless these facts still hold. */
export function checkStep(used: Map<Key, Entry | undefined>): Step {
  let stamp = 0n;
  for (const entry of used.values()) stamp += entry?.stamp ?? 0n;
  const params = [...[...byLookup(used.keys()).values()].map(arrayLiteral), String(stamp)];
  return { sql: CHECK, name: 'plugboard_check', params };
}
