import { quoteName } from '../sql/parse.ts';
import { type FunctionCall, type Name, type References, TAKES_SQL } from '../sql/references.ts';
import { bodyOf, sqlGivenTo } from './bodies.ts';
import {
  type Aliases,
  type Entry,
  FIRST_USER_OID,
  type FunctionFact,
  IMPLICIT,
  type ImplicitFact,
  type Key,
  type Lookup,
  type OperatorFact,
  type RelationFact,
  type TypeFact,
} from './facts.ts';
import { couldMean, inside, insideFunction, type Place, TOP, truncated } from './place.ts';
import { compiledHarm, relationHarm, type SeldomSecret, settingsHarm } from './rules.ts';
import { constantCalls, readTree, type Resolved } from './trees.ts';

export interface Objection {
  route: string[];
  harm: string;
  /** What `--allow` would take. */
  name: string;
}

const SETTING_READERS = new Set(['current_setting', 'pg_show_all_settings']);
const COMPARISONS = new Set(['=', '<>', '<', '<=', '>', '>=']);
const JSON_OID = 114;
const trees = new WeakMap<object, Resolved>();

function accepts(fact: FunctionFact, { schema, argumentCount }: FunctionCall, place: Place): boolean {
  if (fact.kind === 'p' || !couldMean(place, schema, fact)) return false;
  if (argumentCount === undefined) return true;
  return argumentCount >= fact.leastArguments && argumentCount <= (fact.mostArguments ?? Infinity);
}

/** In `x.name`, `x` is a row unless it is a parameter or a function's result. */
function isOfRow({ qualifier }: FunctionCall, { hasFunctionInFrom, parameters }: References): boolean {
  return qualifier !== undefined && !hasFunctionInFrom && !parameters?.includes(qualifier);
}

/** Follows everything that a statement could run, as far as the known facts go. A key with no entry has no facts. */
export class Judgement {
  readonly used = new Map<Key, Entry | undefined>();
  readonly seldomSecret = new Set<SeldomSecret>();
  readonly domainChecks: string[] = [];
  objection?: Objection;
  /** Whether it met a call, rather than a possible column, of a function that has not been looked up. */
  lacksFunctions = false;
  readonly #entries: Map<Key, Entry>;
  readonly #allowed: Set<string>;
  readonly #visited = new Set<string>();
  /** The names and OIDs of the types and relations in sight. */
  readonly #inSight = new Set<string | number>();
  readonly #readTypes = new Set<number>();
  readonly #implicits: ImplicitFact[];
  readonly #waiting: { aliases: Aliases; follow(): void }[] = [];
  #hasText = false;
  /** The place of what could run at any point of the statement. */
  #anywhere = TOP;

  constructor(entries: Map<Key, Entry>, allowed: Set<string>) {
    this.#entries = entries;
    this.#allowed = allowed;
    this.used.set(IMPLICIT, entries.get(IMPLICIT));
    this.#implicits = (entries.get(IMPLICIT)?.facts ?? []) as ImplicitFact[];
  }

  /** A name stands for every object that it could resolve to. */
  names(references: References, { route, path }: Place = TOP): this {
    const place = { route, path, isText: true };
    this.#hasText = true;
    if (references.readsSettings) this.#readsSecret('pg_settings');
    for (const call of references.calls) {
      this.lacksFunctions ||= !call.isField && !this.#entries.has(`functionName:${call.name}`);
      for (const fact of this.#facts<FunctionFact>('functionName', call.name)) {
        if (!accepts(fact, call, place) || (isOfRow(call, references) && !this.#takesRow(fact))) continue;
        if (fact.name === 'pg_show_all_settings' || (call.isField && SETTING_READERS.has(fact.name))) {
          this.#readsSecret('pg_settings');
        }
        this.#function(fact, place, call.isSpelledOut);
      }
    }
    for (const name of references.relations) this.#namedRelation(name, place);
    for (const name of references.operators) this.#operator('operatorName', name, place);
    for (const name of references.types) this.#type('typeName', name, place, true);
    return this;
  }

  tree(tree: string, place: Place = TOP, owner: object = {}): this {
    const resolved = trees.get(owner) ?? readTree(tree);
    trees.set(owner, resolved);
    for (const oid of resolved.functions) this.#functionByOid(oid, place, tree);
    for (const oid of resolved.operators) this.#operator('operatorOid', oid, place);
    for (const oid of resolved.relations) this.#relation('relationOid', oid, place);
    for (const oid of resolved.madeTypes) this.#type('typeOid', oid, place, true);
    for (const oid of resolved.readTypes) {
      this.#readTypes.add(oid);
      this.#type('typeOid', oid, place, false);
    }
    return this;
  }

  /** Adds the casts and operator classes of the types in sight. Call it last. */
  finish(): this {
    const isInSight = (aliases: Aliases): boolean => aliases.some((alias) => this.#inSight.has(alias));
    for (let visited = -1; visited !== this.#visited.size;) {
      visited = this.#visited.size;
      // A function's text can make a value of any type that it is passed.
      if (this.#hasText)
        for (const oid of this.#readTypes) this.#type('typeOid', oid, inside(this.#anywhere, 'an argument'), true);
      for (const { aliases, follow } of this.#waiting) if (isInSight(aliases)) follow();
      for (const { role, function: oid, needs, target } of this.#implicits) {
        // A resolved tree shows its casts, except the one that to_json looks up as it runs.
        if (role === 'cast' && !this.#hasText && !(target === JSON_OID && needs)) continue;
        if ((needs ?? []).every(isInSight)) this.#functionByOid(oid, inside(this.#anywhere, `a possible ${role}`));
      }
    }
    return this;
  }

  #facts<Fact>(lookup: Lookup, value: string | number): Fact[] {
    const key: Key = `${lookup}:${value}`;
    const entry = this.#entries.get(key);
    this.used.set(key, entry);
    return (entry?.facts ?? []) as Fact[];
  }

  #isNew(visit: string, { path }: Place): boolean {
    return (
      this.#visited.size < this.#visited.add(`${visit} ${typeof path === 'string' ? path : JSON.stringify(path)}`).size
    );
  }

  #takesRow({ scalarArgument }: FunctionFact): boolean {
    return !scalarArgument || this.#implicits.some(({ isFromRow, target }) => isFromRow && target === scalarArgument);
  }

  #isAllowed({ schema, name }: Name): boolean {
    return this.#allowed.has(name) || this.#allowed.has(`${schema}.${name}`);
  }

  #object({ schema, name }: Name, { route }: Place, harm: string | undefined): void {
    if (harm) this.objection ??= { route, harm, name: `${schema}.${name}` };
  }

  #readsSecret(name: SeldomSecret): void {
    if (!this.#isAllowed({ schema: 'pg_catalog', name })) this.seldomSecret.add(name);
  }

  #functionByOid(oid: number, place: Place, calledIn?: string): void {
    if (!oid) return;
    for (const fact of this.#facts<FunctionFact>('functionOid', oid)) {
      if (SETTING_READERS.has(fact.name)) this.#readsSecret('pg_settings');
      const given = calledIn && TAKES_SQL.test(fact.name) ? sqlGivenTo(fact, calledIn) : undefined;
      if (given) this.names(given, inside(place, `the SQL given to ${fact.name}`));
      this.#function(fact, place, Boolean(given));
    }
  }

  #function(fact: FunctionFact, from: Place, isSpelledOut = false): void {
    if (!this.#isNew(`function ${fact.oid} ${isSpelledOut} ${from.inBuiltInView}`, from)) return;
    const place = insideFunction(from, fact);
    if (place.path !== 'login') this.#anywhere = { ...TOP, path: 'unknown' };
    const isCompiled = fact.language === 'internal' || fact.language === 'c';
    // Its arguments are made before it is entered, and its result after.
    const outside = { ...place, path: from.path };
    for (const oid of fact.types) for (const where of [outside, place]) this.#type('typeOid', oid, where, true);
    if (this.#isAllowed(fact) || (isCompiled && !fact.isCallable)) return;
    this.#object(fact, place, settingsHarm(fact));
    if (fact.defaultsTree) this.tree(fact.defaultsTree, outside);
    if (fact.functions) {
      if (fact.oid < FIRST_USER_OID) return;
      for (const oid of fact.functions) this.#functionByOid(oid, place);
      this.#operator('operatorOid', fact.sortOperator ?? 0, place);
    } else if (isCompiled) {
      this.#object(fact, place, compiledHarm(fact, isSpelledOut, from.inBuiltInView));
    } else if (fact.bodyTree) {
      this.tree(fact.bodyTree, place, fact);
      if (trees.get(fact)?.writes) this.#object(fact, place, 'writes or locks rows');
    } else {
      const body = bodyOf(fact);
      if ('harm' in body) this.#object(fact, place, body.harm);
      else this.names(body.references, place);
    }
  }

  #operator(lookup: Lookup, value: string | number, from: Place): void {
    if (typeof value === 'number' && value < FIRST_USER_OID) return;
    if (!this.#isNew(`${lookup} ${value}`, from)) return;
    for (const fact of this.#facts<OperatorFact>(lookup, value)) {
      const follow = (): void => {
        this.#functionByOid(fact.function, inside(from, `operator ${fact.name}`));
        for (const oid of fact.related) this.#operator('operatorOid', oid, from);
      };
      // Literals and anonymous rows have built-in comparisons, so only a value of its own type can select this one.
      const needsItsTypes = lookup === 'operatorName' && COMPARISONS.has(fact.name) && fact.operands?.length === 2;
      const isCastTo = this.#implicits.some(({ target }) => fact.operands?.some((aliases) => aliases.includes(target)));
      if (needsItsTypes && !isCastTo) this.#waiting.push({ aliases: fact.operands?.flat() ?? [], follow });
      else follow();
    }
  }

  #type(lookup: Lookup, value: string | number, from: Place, isMade: boolean): void {
    if (typeof value === 'number' && value < FIRST_USER_OID) return;
    if (!this.#isNew(`${lookup} ${value} ${isMade}`, from)) return;
    this.#inSight.add(typeof value === 'string' ? truncated(value) : value);
    for (const fact of this.#facts<TypeFact>(lookup, value)) {
      const place = inside(from, `type ${fact.name}`);
      for (const oid of fact.types ?? []) this.#type('typeOid', oid, lookup === 'typeName' ? from : place, isMade);
      this.#functionByOid(fact.function ?? 0, place);
      if (!fact.checkTree || !isMade) continue;
      this.domainChecks.push(fact.checkTree);
      this.tree(fact.checkTree, place, fact);
    }
  }

  #namedRelation({ schema, name }: Name, place: Place): void {
    this.#inSight.add(name);
    // PostgreSQL can resolve it for us, unless the path is not ours or the schema may be closed to us.
    const isOurs = place.route.length === 0 || (place.path === 'login' && schema === undefined);
    if (isOurs) this.#relation('relationPath', quoteName(schema, name), place);
    else this.#relation('relationName', name, place, schema);
  }

  #relation(lookup: Lookup, value: string | number, from: Place, schema?: string): void {
    // Elsewhere the table may be read as the owner of a view or a function, whose policies differ.
    const isReadAsLogin = from.route.length === 0;
    if (!this.#isNew(`${lookup} ${schema} ${value} ${from.isText} ${from.inBuiltInView} ${isReadAsLogin}`, from))
      return;
    this.#inSight.add(value);
    for (const fact of this.#facts<RelationFact>(lookup, value)) {
      if ((lookup === 'relationName' && !couldMean(from, schema, fact)) || this.#isAllowed(fact)) continue;
      const { role, value: detail } = fact;
      const label = `${fact.schema}.${fact.name}`;
      if (role === 'pointer') {
        this.#relation('relationOid', Number(detail), from);
      } else if (role === 'special' && !from.inBuiltInView) {
        this.#object(fact, inside(from, label), relationHarm(fact));
        if (fact.name === 'pg_stats') this.#readsSecret('pg_stats');
      } else if (role === 'view' && this.#isNew(`view ${fact.oid} ${from.isText}`, from)) {
        const place = inside(from, `view ${label}`, from.isText);
        this.tree(detail, { ...place, inBuiltInView: fact.oid < FIRST_USER_OID }, fact);
      } else if (role === 'policy' || (role === 'idlePolicy' && !isReadAsLogin)) {
        this.tree(detail, inside(from, `a policy on ${label}`), fact);
      } else if (role === 'column') {
        this.#type('typeOid', Number(detail), inside(from, `a column of ${label}`), from.isText);
      } else if (role === 'child') {
        this.#relation('relationOid', Number(detail), inside(from, label, from.isText));
      } else if (role === 'planned') {
        this.#planned(fact, inside(from, `an index or constraint on ${label}`));
      }
    }
  }

  /** Reading a table runs none of its indexes' and checks' expressions, but planning folds their constants. */
  #planned(relation: RelationFact, place: Place): void {
    const resolved = trees.get(relation) ?? readTree(relation.value);
    trees.set(relation, resolved);
    for (const oid of resolved.functions.filter((each) => each >= FIRST_USER_OID)) {
      for (const fact of this.#facts<FunctionFact>('functionOid', oid)) {
        const isFolded = fact.volatility === 'i' && constantCalls(relation.value).has(oid);
        const mayBeInlined = fact.language === 'sql';
        if (isFolded || mayBeInlined) this.#function(fact, place);
      }
    }
  }
}
