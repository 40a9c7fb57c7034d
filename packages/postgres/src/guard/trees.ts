// Reads pg_node_tree text, in which PostgreSQL has already resolved every name. Spaces and braces in a user's
// names are escaped there, so a name cannot hide a field.
import { isAscii } from 'node:buffer';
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

const TEXT_CONSTANT = String.raw`\{CONST\s+:consttype\s+25\s[^{}[]*\[([-\d\s]+)\]\}`;
const CALL_WITH_TEXTS = new RegExp(String.raw`^[^{}()]*:args\s+\(((?:\s*${TEXT_CONSTANT})+)\)`);

/** Only ASCII is sure to read the same in the server's encoding. */
function textOf(datum: string): string | undefined {
  const bytes = Buffer.from(datum.trim().split(/\s+/).map(Number));
  const hasLongHeader =
    bytes.length >= 4 && (bytes.readUInt32LE() === bytes.length * 4 || bytes.readUInt32BE() === bytes.length);
  return hasLongHeader && isAscii(bytes.subarray(4)) ? bytes.toString('ascii', 4) : undefined;
}

/** The arguments of each use of a function. A use with anything but text constants gives none. */
export function literalArguments(tree: string, oid: number): (string | undefined)[][] {
  return [...tree.matchAll(FUNCTION)]
    .filter(([, found]) => Number(found) === oid)
    .map(({ 0: field, index }) => {
      const list = field.startsWith(':funcid') ? CALL_WITH_TEXTS.exec(tree.slice(index))?.[1] : undefined;
      return [...(list ?? '').matchAll(new RegExp(TEXT_CONSTANT, 'g'))].map(([, datum = '']) => textOf(datum));
    });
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
