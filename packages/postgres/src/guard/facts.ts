// What the catalog can say about a name or an OID.

/** Objects below this OID come with PostgreSQL. */
export const FIRST_USER_OID = 16384;

export const LOOKUPS = {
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
export type FactKey = `${Lookup}:${string}` | typeof IMPLICIT;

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
  role: 'pointer' | 'special' | 'view' | 'policy' | 'idlePolicy' | 'column' | 'child' | 'planned';
  kind: string;
  /** A node tree, or the OID of the relation, of a column's type or of a child. */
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

export interface StampedFacts {
  stamp: bigint;
  facts: unknown[];
}
