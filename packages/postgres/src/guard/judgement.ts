import { type FunctionCall, type Name, type References, TAKES_SQL } from '../sql/references.ts';
import { quoteName } from '../sql/text.ts';
import { readBody, readSqlArguments } from './bodies.ts';
import {
  type Aliases,
  type StampedFacts,
  FIRST_USER_OID,
  type FunctionFact,
  IMPLICIT,
  type ImplicitFact,
  type FactKey,
  type Lookup,
  type OperatorFact,
  type RelationFact,
  type TypeFact,
} from './facts.ts';
import { couldMean, enter, enterFunction, type Place, TOP_LEVEL, truncateName } from './place.ts';
import { findCompiledHarm, findRelationHarm, type SeldomSecret, findSettingsHarm } from './rules.ts';
import { findConstantCalls, readTree, type TreeReferences } from './trees.ts';

export interface Objection {
  route: string[];
  harm: string;
  /** What `--allow` would take. */
  name: string;
}

const SETTING_READERS = new Set(['current_setting', 'pg_show_all_settings']);
const COMPARISONS = new Set(['=', '<>', '<', '<=', '>', '>=']);
const JSON_OID = 114;
const trees = new WeakMap<object, TreeReferences>();

/** `owner` is the fact that holds the tree. */
function readTreeOnce(tree: string, owner: object): TreeReferences {
  const references = trees.get(owner) ?? readTree(tree);
  trees.set(owner, references);
  return references;
}

function accepts(fact: FunctionFact, { schema, argumentCount }: FunctionCall, place: Place): boolean {
  if (fact.kind === 'p' || !couldMean(place, schema, fact)) return false;
  if (argumentCount === undefined) return true;
  return argumentCount >= fact.leastArguments && argumentCount <= (fact.mostArguments ?? Infinity);
}

/** In `x.name`, `x` is a row unless it is a parameter or a function's result. */
function isFieldOfRow({ qualifier }: FunctionCall, { selectsFromFunction, parameters }: References): boolean {
  return qualifier !== undefined && !selectsFromFunction && !parameters?.includes(qualifier);
}

/** Follows everything that a statement could run, as far as the known facts go. A key with no entry has no facts. */
export class Judgement {
  readonly used = new Map<FactKey, StampedFacts | undefined>();
  readonly seldomSecret = new Set<SeldomSecret>();
  readonly domainChecks: string[] = [];
  objection?: Objection;
  /** Whether it met a call, rather than a possible column, of a function that has not been looked up. */
  lacksFunctions = false;
  readonly #known: Map<FactKey, StampedFacts>;
  readonly #allowed: Set<string>;
  readonly #visited = new Set<string>();
  /** The names and OIDs of the types and relations in sight. */
  readonly #inSight = new Set<string | number>();
  readonly #readTypes = new Set<number>();
  readonly #implicits: ImplicitFact[];
  readonly #waiting: { aliases: Aliases; follow(): void }[] = [];
  #hasText = false;
  /** The place of what could run at any point of the statement. */
  #anywhere = TOP_LEVEL;

  constructor(known: Map<FactKey, StampedFacts>, allowed: Set<string>) {
    this.#known = known;
    this.#allowed = allowed;
    this.used.set(IMPLICIT, known.get(IMPLICIT));
    this.#implicits = (known.get(IMPLICIT)?.facts ?? []) as ImplicitFact[];
  }

  /** A name stands for every object that it could resolve to. */
  followNames(references: References, { route, path }: Place = TOP_LEVEL): this {
    const place = { route, path, isText: true };
    this.#hasText = true;
    if (references.readsSettings) this.#noteSecret('pg_settings');
    for (const call of references.calls) {
      this.lacksFunctions ||= !call.isField && !this.#known.has(`functionName:${call.name}`);
      for (const fact of this.#useFacts<FunctionFact>('functionName', call.name)) {
        if (!accepts(fact, call, place) || (isFieldOfRow(call, references) && !this.#takesRow(fact))) continue;
        if (fact.name === 'pg_show_all_settings' || (call.isField && SETTING_READERS.has(fact.name))) {
          this.#noteSecret('pg_settings');
        }
        this.#followFunction(fact, place, call.isSpelledOut);
      }
    }
    for (const name of references.relations) this.#followRelationName(name, place);
    for (const name of references.operators) this.#followOperator('operatorName', name, place);
    for (const name of references.types) this.#followType('typeName', name, place, true);
    return this;
  }

  followTree(tree: string, place: Place = TOP_LEVEL, owner: object = {}): this {
    const resolved = readTreeOnce(tree, owner);
    for (const oid of resolved.functions) this.#followFunctionOid(oid, place, tree);
    for (const oid of resolved.operators) this.#followOperator('operatorOid', oid, place);
    for (const oid of resolved.relations) this.#followRelation('relationOid', oid, place);
    for (const oid of resolved.madeTypes) this.#followType('typeOid', oid, place, true);
    for (const oid of resolved.readTypes) {
      this.#readTypes.add(oid);
      this.#followType('typeOid', oid, place, false);
    }
    return this;
  }

  /** Adds the casts and operator classes of the types in sight. Call it last. */
  finish(): this {
    const isInSight = (aliases: Aliases): boolean => aliases.some((alias) => this.#inSight.has(alias));
    // What is followed here can bring more types into sight, so it repeats until nothing new is met.
    let visitedBefore: number;
    do {
      visitedBefore = this.#visited.size;
      // A function's text can make a value of any type that it is passed.
      if (this.#hasText)
        for (const oid of this.#readTypes) this.#followType('typeOid', oid, enter(this.#anywhere, 'an argument'), true);
      for (const { aliases, follow } of this.#waiting) if (isInSight(aliases)) follow();
      for (const { role, function: oid, needs, target } of this.#implicits) {
        // A resolved tree shows its casts, except the one that to_json looks up as it runs.
        if (role === 'cast' && !this.#hasText && !(target === JSON_OID && needs)) continue;
        if ((needs ?? []).every(isInSight)) this.#followFunctionOid(oid, enter(this.#anywhere, `a possible ${role}`));
      }
    } while (this.#visited.size > visitedBefore);
    return this;
  }

  #useFacts<Fact>(lookup: Lookup, value: string | number): Fact[] {
    const key: FactKey = `${lookup}:${value}`;
    const entry = this.#known.get(key);
    this.used.set(key, entry);
    return (entry?.facts ?? []) as Fact[];
  }

  /** False if this was already visited under the same search path. */
  #visitOnce(visit: string, { path }: Place): boolean {
    const key = `${visit} ${JSON.stringify(path)}`;
    if (this.#visited.has(key)) return false;
    this.#visited.add(key);
    return true;
  }

  #takesRow({ scalarArgument }: FunctionFact): boolean {
    return !scalarArgument || this.#implicits.some(({ isFromRow, target }) => isFromRow && target === scalarArgument);
  }

  #isAllowed({ schema, name }: Name): boolean {
    return this.#allowed.has(name) || this.#allowed.has(`${schema}.${name}`);
  }

  #objectIfHarmful({ schema, name }: Name, { route }: Place, harm: string | undefined): void {
    if (harm) this.objection ??= { route, harm, name: `${schema}.${name}` };
  }

  #noteSecret(name: SeldomSecret): void {
    if (!this.#isAllowed({ schema: 'pg_catalog', name })) this.seldomSecret.add(name);
  }

  #followFunctionOid(oid: number, place: Place, calledIn?: string): void {
    if (!oid) return;
    for (const fact of this.#useFacts<FunctionFact>('functionOid', oid)) {
      if (SETTING_READERS.has(fact.name)) this.#noteSecret('pg_settings');
      const given = calledIn && TAKES_SQL.test(fact.name) ? readSqlArguments(fact, calledIn) : undefined;
      if (given) this.followNames(given, enter(place, `the SQL given to ${fact.name}`));
      this.#followFunction(fact, place, Boolean(given));
    }
  }

  #followFunction(fact: FunctionFact, from: Place, isSpelledOut = false): void {
    if (!this.#visitOnce(`function ${fact.oid} ${isSpelledOut} ${from.inBuiltInView}`, from)) return;
    const place = enterFunction(from, fact);
    if (place.path !== 'login') this.#anywhere = { ...TOP_LEVEL, path: 'unknown' };
    const isCompiled = fact.language === 'internal' || fact.language === 'c';
    // Its arguments are made before it is entered, and its result after.
    const outside = { ...place, path: from.path };
    for (const oid of fact.types) for (const where of [outside, place]) this.#followType('typeOid', oid, where, true);
    if (this.#isAllowed(fact) || (isCompiled && !fact.isCallable)) return;
    this.#objectIfHarmful(fact, place, findSettingsHarm(fact));
    if (fact.defaultsTree) this.followTree(fact.defaultsTree, outside);
    if (fact.functions) {
      if (fact.oid < FIRST_USER_OID) return;
      for (const oid of fact.functions) this.#followFunctionOid(oid, place);
      this.#followOperator('operatorOid', fact.sortOperator ?? 0, place);
    } else if (isCompiled) {
      this.#objectIfHarmful(fact, place, findCompiledHarm(fact, isSpelledOut, from.inBuiltInView));
    } else if (fact.bodyTree) {
      this.followTree(fact.bodyTree, place, fact);
      if (readTreeOnce(fact.bodyTree, fact).writes) this.#objectIfHarmful(fact, place, 'writes or locks rows');
    } else {
      const body = readBody(fact);
      if ('harm' in body) this.#objectIfHarmful(fact, place, body.harm);
      else this.followNames(body.references, place);
    }
  }

  #followOperator(lookup: Lookup, value: string | number, from: Place): void {
    if (typeof value === 'number' && value < FIRST_USER_OID) return;
    if (!this.#visitOnce(`${lookup} ${value}`, from)) return;
    for (const fact of this.#useFacts<OperatorFact>(lookup, value)) {
      const follow = (): void => {
        this.#followFunctionOid(fact.function, enter(from, `operator ${fact.name}`));
        for (const oid of fact.related) this.#followOperator('operatorOid', oid, from);
      };
      // Literals and anonymous rows have built-in comparisons, so only a value of its own type can select this one.
      const needsItsTypes = lookup === 'operatorName' && COMPARISONS.has(fact.name) && fact.operands?.length === 2;
      const isCastTo = this.#implicits.some(({ target }) => fact.operands?.some((aliases) => aliases.includes(target)));
      if (needsItsTypes && !isCastTo) this.#waiting.push({ aliases: fact.operands?.flat() ?? [], follow });
      else follow();
    }
  }

  #followType(lookup: Lookup, value: string | number, from: Place, isMade: boolean): void {
    if (typeof value === 'number' && value < FIRST_USER_OID) return;
    if (!this.#visitOnce(`${lookup} ${value} ${isMade}`, from)) return;
    this.#inSight.add(typeof value === 'string' ? truncateName(value) : value);
    for (const fact of this.#useFacts<TypeFact>(lookup, value)) {
      const place = enter(from, `type ${fact.name}`);
      for (const oid of fact.types ?? [])
        this.#followType('typeOid', oid, lookup === 'typeName' ? from : place, isMade);
      this.#followFunctionOid(fact.function ?? 0, place);
      if (!fact.checkTree || !isMade) continue;
      this.domainChecks.push(fact.checkTree);
      this.followTree(fact.checkTree, place, fact);
    }
  }

  #followRelationName({ schema, name }: Name, place: Place): void {
    this.#inSight.add(name);
    // PostgreSQL can resolve it for us, unless the path is not ours or the schema may be closed to us.
    const isOurs = place.route.length === 0 || (place.path === 'login' && schema === undefined);
    if (isOurs) this.#followRelation('relationPath', quoteName(schema, name), place);
    else this.#followRelation('relationName', name, place, schema);
  }

  #followRelation(lookup: Lookup, value: string | number, from: Place, schema?: string): void {
    // Elsewhere the table may be read as the owner of a view or a function, whose policies differ.
    const isReadAsLogin = from.route.length === 0;
    if (!this.#visitOnce(`${lookup} ${schema} ${value} ${from.isText} ${from.inBuiltInView} ${isReadAsLogin}`, from))
      return;
    this.#inSight.add(value);
    for (const fact of this.#useFacts<RelationFact>(lookup, value)) {
      if ((lookup === 'relationName' && !couldMean(from, schema, fact)) || this.#isAllowed(fact)) continue;
      const { role, value: detail } = fact;
      const label = `${fact.schema}.${fact.name}`;
      if (role === 'pointer') {
        this.#followRelation('relationOid', Number(detail), from);
      } else if (role === 'special' && !from.inBuiltInView) {
        this.#objectIfHarmful(fact, enter(from, label), findRelationHarm(fact));
        if (fact.name === 'pg_stats') this.#noteSecret('pg_stats');
      } else if (role === 'view' && this.#visitOnce(`view ${fact.oid} ${from.isText}`, from)) {
        const place = enter(from, `view ${label}`, from.isText);
        this.followTree(detail, { ...place, inBuiltInView: fact.oid < FIRST_USER_OID }, fact);
      } else if (role === 'policy' || (role === 'idlePolicy' && !isReadAsLogin)) {
        this.followTree(detail, enter(from, `a policy on ${label}`), fact);
      } else if (role === 'column') {
        this.#followType('typeOid', Number(detail), enter(from, `a column of ${label}`), from.isText);
      } else if (role === 'child') {
        this.#followRelation('relationOid', Number(detail), enter(from, label, from.isText));
      } else if (role === 'planned') {
        this.#followPlannedExpression(fact, enter(from, `an index or constraint on ${label}`));
      }
    }
  }

  /** Reading a table runs none of its indexes' and checks' expressions, but planning folds their constants. */
  #followPlannedExpression(relation: RelationFact, place: Place): void {
    const resolved = readTreeOnce(relation.value, relation);
    for (const oid of resolved.functions.filter((each) => each >= FIRST_USER_OID)) {
      for (const fact of this.#useFacts<FunctionFact>('functionOid', oid)) {
        const isFolded = fact.volatility === 'i' && findConstantCalls(relation.value).has(oid);
        const mayBeInlined = fact.language === 'sql';
        if (isFolded || mayBeInlined) this.#followFunction(fact, place);
      }
    }
  }
}
