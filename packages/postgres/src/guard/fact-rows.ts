import { FIRST_USER_OID, IMPLICIT, type Lookup, LOOKUPS } from './facts.ts';

/** Binds every function, type, table and operator to pg_catalog, because this runs under the login's search path. */
export function bindToCatalog(sql: string): string {
  return sql
    .replace(/(?<![.\w'])(\w+\(|pg_\w+)/g, 'pg_catalog.$1')
    .replace(/::(\w+)/g, '::pg_catalog.$1')
    .replace(/ (=|<>|<|>=|-|~) /g, ' operator(pg_catalog.$1) ');
}

const USER = `${FIRST_USER_OID}::oid`;
// The fixed OIDs of two languages, a catalog, a schema, a type, and the btree and hash index methods.
const INTERNAL = '12::oid';
const C = '13::oid';
const PG_PROC = '1255::oid';
const PG_CATALOG = '11::oid';
const TRIGGER = '2279::oid';
const BTREE_AND_HASH = `'{403,405}'`;

/** The rows to give. A check needs only their stamps, and PostgreSQL would set up all the rest for each run. */
export interface Wanted {
  lookups: Lookup[];
  withFacts: boolean;
}

const ifFactsWanted = ({ withFacts }: Wanted, sql: string): string => (withFacts ? sql : 'null::json');

/** The keys as rows of `(v, n)`. A check has no use for their places, and saves storing them. */
function selectKeys({ withFacts }: Wanted, parameter: string): string {
  return withFacts
    ? `unnest(${parameter}) with ordinality k (v, n)`
    : `(select unnest(${parameter}), 0::int8) k (v, n)`;
}

// `offset 0` keeps the planner to index look-ups.
function selectMatches(
  table: string,
  stampColumns: string,
  conditions: Partial<Record<Lookup, string>>,
  wanted: Wanted,
): string {
  const { lookups, withFacts } = wanted;
  const branches = lookups.flatMap((lookup, index) =>
    conditions[lookup]
      ? `select '${lookup}'::text as lookup, k.n, x.*
        from ${selectKeys(wanted, `$${index + 1}::${LOOKUPS[lookup]}[]`)},
        lateral (select xmin as version, ${withFacts ? '*' : stampColumns} from ${table} where ${conditions[lookup]} offset 0) x`
      : [],
  );
  return `(${branches.join(' union all ')})`;
}

const IN_EXTENSION = `(p.prolang = ${C} and exists (select from pg_depend d
  where d.classid = ${PG_PROC} and d.objid = p.oid and d.deptype = 'e' offset 0))`;

const ON_PATH = `(p.pronamespace = ${PG_CATALOG} or (parse_ident(p.pronamespace::regnamespace::text))[1]::name = any (current_schemas(true)))`;

// It is gathered once, and only if it is needed.
const BUILT_INS_BY_SOURCE = `select jsonb_object_agg(prosrc, oids)
  from (select prosrc, array_agg(oid::int8) as oids from pg_proc where oid < ${USER} group by prosrc) b`;

const selectFunctions = (
  wanted: Wanted,
): string => `select p.lookup, p.n, concat_ws(' ', p.oid, p.version, p.pronamespace::regnamespace, ${IN_EXTENSION}, ${ON_PATH}) as stamp,
  ${ifFactsWanted(
    wanted,
    `json_build_object('oid', p.oid::int8, 'schema', (select nspname from pg_namespace where oid = p.pronamespace),
    'name', p.proname, 'kind', p.prokind, 'language', (select lanname from pg_language where oid = p.prolang),
    'volatility', p.provolatile, 'leastArguments', p.pronargs - p.pronargdefaults,
    'mostArguments', case when p.provariadic = 0::oid then p.pronargs end,
    'isCallable', 'pg_catalog.internal'::regtype::oid <> all (p.proargtypes::oid[]) and p.prorettype <> ${TRIGGER},
    'inExtension', ${IN_EXTENSION}, 'isOnPath', ${ON_PATH}, 'isDefiner', p.prosecdef, 'parameters', p.proargnames,
    'scalarArgument', (select oid::int8 from pg_type where oid = p.proargtypes[0] and typtype = any ('{b,e}') and typcategory <> 'A'),
    'settings', p.proconfig, 'source', p.prosrc,
    'definition', case when p.prolang <> all (array[${INTERNAL}, ${C}]) then pg_get_functiondef(p.oid) end,
    'bodyTree', p.prosqlbody::text, 'defaultsTree', p.proargdefaults::text,
    'types', array (select t::int8 from unnest(coalesce (p.proallargtypes, p.proargtypes::oid[])) t
      union select p.prorettype::int8
      union select unnest(array[aggtranstype, aggmtranstype])::int8 from pg_aggregate where aggfnoid::oid = p.oid),
    'functions', case when p.prokind = 'a' then (select to_jsonb(array[aggtransfn, aggfinalfn, aggcombinefn, aggserialfn,
        aggdeserialfn, aggmtransfn, aggminvtransfn, aggmfinalfn]::oid[]::int8[]) from pg_aggregate where aggfnoid::oid = p.oid)
      when p.prolang = ${INTERNAL} and p.oid >= ${USER}
      then (${BUILT_INS_BY_SOURCE})[p.prosrc] end,
    'sortOperator', (select aggsortop::int8 from pg_aggregate where aggfnoid::oid = p.oid))`,
  )} as fact
  from ${selectMatches('pg_proc', 'oid, pronamespace, prolang', { functionName: 'proname = k.v', functionOid: 'oid = k.v' }, wanted)} p`;

const ALIASES = 'json_build_array(e.typname, e.oid::int8, e.typrelid::int8)';

const selectOperators = (
  wanted: Wanted,
): string => `select o.lookup, o.n, concat_ws(' ', o.oid, o.version, o.oprleft::regtype, o.oprright::regtype),
  ${ifFactsWanted(
    wanted,
    `json_build_object('name', o.oprname, 'function', o.oprcode::oid::int8, 'related', array[o.oprcom, o.oprnegate]::int8[],
    'operands', (select json_agg(${ALIASES}) from unnest(array[o.oprleft, o.oprright]) operand, pg_type e
      where e.oid = operand and e.oid >= ${USER} and e.typtype = any ('{c,e}')))`,
  )}
  from ${selectMatches('pg_operator', 'oid, oprleft, oprright', { operatorName: `oid >= ${USER} and concat(oprname) = k.v::text`, operatorOid: 'oid = k.v' }, wanted)} o`;

const fromUserColumns = (relation: string): string =>
  `pg_attribute a where a.attrelid = ${relation} and a.attnum >= 1::int2 and a.atttypid >= ${USER}`;

// A name only leads to an OID, which keeps the check small for the many statements that need no more.
const selectTypeNames = (wanted: Wanted): string => `select t.lookup, t.n, t.oid::text,
  ${ifFactsWanted(wanted, `json_build_object('name', t.typname, 'types', array[t.oid::int8])`)}
  from ${selectMatches('pg_type', 'oid', { typeName: `typname = k.v and oid >= ${USER}` }, wanted)} t`;

const selectTypes = (wanted: Wanted): string => `select t.lookup, t.n, concat_ws(' ', t.oid, x.stamp), x.fact
  from ${selectMatches('pg_type', '*', { typeOid: 'oid = k.v' }, wanted)} t, lateral (
    select t.version::text as stamp, json_build_object('name', t.typname, 'types', array[t.typelem, t.typbasetype]::int8[]) as fact
      where t.typelem >= ${USER} or t.typbasetype >= ${USER}
    union all select a.atttypid::text, json_build_object('name', t.typname, 'types', array[a.atttypid::int8])
      from ${fromUserColumns('t.typrelid')}
    union all select concat_ws(' ', c.oid, c.xmin), json_build_object('name', t.typname, 'checkTree', c.conbin::text)
      from pg_constraint c where t.typtype = 'd' and c.contypid = t.oid and c.conbin is not null
    union all select r.xmin::text, json_build_object('name', t.typname, 'types', array[r.rngtypid, r.rngsubtype]::int8[],
        'function', r.rngsubdiff::oid::int8)
      from pg_range r where r.rngtypid = t.oid or r.rngmultitypid = t.oid) x`;

// A plain table has no facts, so a query on one needs no look-up beforehand. Any other leads to its OID. This must
// let through every relation for which `selectRelations` gives a row.
const selectRelationPaths = (wanted: Wanted): string => `select c.lookup, c.n, c.oid::text,
  json_build_object('role', 'pointer', 'value', c.oid::text)
  from ${selectMatches('pg_class', 'oid, relkind, relrowsecurity, relhassubclass, relchecks', { relationPath: 'oid = to_regclass(k.v)::oid' }, wanted)} c
  where c.oid < ${USER} or c.relkind <> all ('{r,m,S}') or c.relrowsecurity or c.relhassubclass or c.relchecks <> 0::int2
    or exists (select from ${fromUserColumns('c.oid')} offset 0)
    or exists (select from pg_index i where i.indrelid = c.oid and (i.indexprs is not null or i.indpred is not null) offset 0)
    or exists (select from pg_statistic_ext s where s.stxrelid = c.oid offset 0)`;

const selectRelations = (
  wanted: Wanted,
): string => `select c.lookup, c.n, concat_ws(' ', c.oid, c.relname, c.relnamespace::regnamespace, x.role, x.stamp),
  ${ifFactsWanted(
    wanted,
    `json_build_object('oid', c.oid::int8, 'schema', (select nspname from pg_namespace where oid = c.relnamespace),
    'name', c.relname, 'kind', c.relkind, 'role', x.role, 'value', x.value)`,
  )}
  from ${selectMatches('pg_class', 'oid, relname, relnamespace, relkind, relrowsecurity, relhassubclass, relhasindex, relchecks', { relationName: 'relname = k.v', relationOid: 'oid = k.v' }, wanted)} c,
  lateral (
    select 'special'::text as role, ''::text as stamp, ''::text as value where c.oid < ${USER} or c.relkind = any ('{f,t}')
    union all select 'view', r.xmin::text, r.ev_action::text
      from pg_rewrite r where c.relkind = 'v' and r.ev_class = c.oid and r.ev_type = '1'
    union all select case when row_security_active(c.oid) then 'policy' else 'idlePolicy' end, concat_ws(' ', p.oid, p.xmin), p.polqual::text
      from pg_policy p where c.relrowsecurity and p.polrelid = c.oid and p.polcmd = any ('{r,*}') and p.polqual is not null
    union all select 'column', a.atttypid::text, a.atttypid::text from ${fromUserColumns('c.oid')}
    union all select 'child', i.inhrelid::text, i.inhrelid::text from pg_inherits i where c.relhassubclass and i.inhparent = c.oid
    union all select 'planned', i.xmin::text, concat(i.indexprs, i.indpred)
      from pg_index i where c.relhasindex and i.indrelid = c.oid and (i.indexprs is not null or i.indpred is not null)
    union all select 'planned', k.xmin::text, k.conbin::text
      from pg_constraint k where c.relchecks <> 0::int2 and k.conrelid = c.oid and k.conbin is not null
    union all select 'planned', s.xmin::text, s.stxexprs::text from pg_statistic_ext s where s.stxrelid = c.oid and s.stxexprs is not null
    union all select 'planned', t.xmin::text, t.partexprs::text
      from pg_partitioned_table t where c.relkind = 'p' and t.partrelid = c.oid and t.partexprs is not null) x`;

const isUserCode = (oid: string): string =>
  `(select prolang <> ${C} from pg_proc where oid = ${oid}) and ${oid} >= ${USER}`;

const selectImplicits = (
  wanted: Wanted,
): string => `select '${IMPLICIT}'::text, 0::int8, concat_ws(' ', x.oid, x.version, x.source::regtype, x.target::regtype),
  ${ifFactsWanted(
    wanted,
    `json_build_object('role', x.role, 'function', x.function::int8, 'target', case when x.role = 'cast' then x.target::int8 else -1 end,
    'isFromRow', (select typtype = 'c' from pg_type where oid = x.source),
    'needs', (select json_agg(${ALIASES}) from pg_type t, pg_type e
      where t.oid = any (array[x.source, x.target]) and e.oid = case when t.typcategory = 'A' then t.typelem else t.oid end
        and e.oid >= ${USER} and e.typtype = any ('{b,c,e}')))`,
  )}
  from (select 'cast'::text as role, oid, xmin as version, castfunc as function, castsource as source, casttarget as target
      from pg_cast where oid >= ${USER}
    union all select 'operator class', m.oid, m.xmin, m.amproc::oid, m.amproclefttype, m.amprocrighttype
      from pg_amproc m where m.oid >= ${USER} and ${isUserCode('m.amproc::oid')}
    union all select 'operator class', m.oid, m.xmin, o.oprcode::oid, m.amoplefttype, m.amoprighttype
      from pg_amop m, lateral (select oprcode from pg_operator where oid = m.amopopr offset 0) o
      where m.oid >= ${USER} and m.amopmethod = any (${BTREE_AND_HASH}) and ${isUserCode('o.oprcode::oid')}) x`;

const SELECTORS: Record<Lookup, (wanted: Wanted) => string> = {
  functionName: selectFunctions,
  functionOid: selectFunctions,
  operatorName: selectOperators,
  operatorOid: selectOperators,
  typeName: selectTypeNames,
  typeOid: selectTypes,
  relationPath: selectRelationPaths,
  relationName: selectRelations,
  relationOid: selectRelations,
};

/** Rows of `(lookup, n, stamp, fact)`, where `n` is a place in the array parameter of that lookup. */
export function selectFacts(wanted: Wanted): string {
  const selectors = [...new Set(wanted.lookups.map((lookup) => SELECTORS[lookup])), selectImplicits];
  return `(${selectors.map((select) => select(wanted)).join(' union all ')}) f (lookup, n, stamp, fact)`;
}
