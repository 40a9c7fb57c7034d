// Reads pg_node_tree text, in which PostgreSQL has already resolved every name. Spaces and braces in a user's
// names are escaped there, so a name cannot hide a field.
import { FIRST_USER_OID } from './facts.ts';

export interface Resolved {
  functions: number[];
  operators: number[];
  relations: number[];
  /** Types whose values it makes, which runs their domain checks. */
  madeTypes: number[];
  readTypes: number[];
  writes: boolean;
}

const FUNCTION = /:(?:\w*funcid|\w+fnoid|tsmhandler|\w+InRangeFunc)\s+(\d+)/g;
const OPERATOR = /:(?:opno|eqop|sortop|cycle_mark_neop)\s+(\d+)|:opnos\s+\(o([\s\d]+)\)/g;
const RELATION = /:relid\s+(\d+)/g;
const MADE_TYPE = /:(?!vartype)\w*(?:type|typeid|typid)\s+(\d+)|:\w*coltypes\s+\(o([\s\d]+)\)/gi;
const READ_TYPE = /:vartype\s+(\d+)/g;
const WRITE = /:commandType\s+[2-9]|:rowMarks\s+\(/;

function oidsIn(tree: string, pattern: RegExp, least = 1): number[] {
  const oids = [...tree.matchAll(pattern)].flatMap(([, one, many]) => (one ?? many ?? '').split(/\s+/).map(Number));
  return [...new Set(oids)].filter((oid) => oid >= least);
}

export function readTree(tree: string): Resolved {
  return {
    functions: oidsIn(tree, FUNCTION),
    operators: oidsIn(tree, OPERATOR, FIRST_USER_OID),
    relations: oidsIn(tree, RELATION),
    madeTypes: oidsIn(tree, MADE_TYPE, FIRST_USER_OID),
    readTypes: oidsIn(tree, READ_TYPE, FIRST_USER_OID),
    writes: WRITE.test(tree),
  };
}

/** The functions that an expression calls with no column among their arguments, which the planner may run. */
export function constantCalls(tree: string): Set<number> {
  const calls = new Set<number>();
  const open: { oid?: number; usesColumn: boolean }[] = [];
  for (const [token, node, oid] of tree.matchAll(/\\.|\{(\w+)|\}|:(?:op)?funcid\s+(\d+)/g)) {
    const innermost = open.at(-1);
    if (node) open.push({ usesColumn: node === 'VAR' });
    else if (oid && innermost) innermost.oid = Number(oid);
    else if (token === '}' && innermost) {
      open.pop();
      const parent = open.at(-1);
      if (innermost.usesColumn && parent) parent.usesColumn = true;
      if (!innermost.usesColumn && innermost.oid) calls.add(innermost.oid);
    }
  }
  return calls;
}
