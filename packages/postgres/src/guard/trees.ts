// Reads pg_node_tree text, in which PostgreSQL has already resolved every name. Spaces and braces in a user's
// names are escaped there, so a name cannot hide a field.
import { isAscii } from 'node:buffer';
import { FIRST_USER_OID } from './facts.ts';

export interface TreeReferences {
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

function findOids(tree: string, pattern: RegExp, least = 1): number[] {
  const oids = [...tree.matchAll(pattern)].flatMap(([, one, many]) => (one ?? many ?? '').split(/\s+/).map(Number));
  return [...new Set(oids)].filter((oid) => oid >= least);
}

export function readTree(tree: string): TreeReferences {
  return {
    functions: findOids(tree, FUNCTION),
    operators: findOids(tree, OPERATOR, FIRST_USER_OID),
    relations: findOids(tree, RELATION),
    madeTypes: findOids(tree, MADE_TYPE, FIRST_USER_OID),
    readTypes: findOids(tree, READ_TYPE, FIRST_USER_OID),
    writes: WRITE.test(tree),
  };
}

const HEADER_BYTES = 4;
const TEXT_CONSTANT = String.raw`\{CONST\s+:consttype\s+25\s[^{}[]*\[([-\d\s]+)\]\}`;
const CALL_WITH_TEXTS = new RegExp(String.raw`^[^{}()]*:args\s+\(((?:\s*${TEXT_CONSTANT})+)\)`);

/** Only ASCII is sure to read the same in the server's encoding. */
function decodeDatum(datum: string): string | undefined {
  const bytes = Buffer.from(datum.trim().split(/\s+/).map(Number));
  if (bytes.length < HEADER_BYTES) return undefined;
  // The header holds the length, which a little-endian server shifts past two bits of flags.
  const hasPlainHeader = bytes.readUInt32LE() === bytes.length << 2 || bytes.readUInt32BE() === bytes.length;
  const text = bytes.subarray(HEADER_BYTES);
  return hasPlainHeader && isAscii(text) ? text.toString('ascii') : undefined;
}

/** The arguments of each use of a function. A use with anything but text constants gives none. */
export function findLiteralArguments(tree: string, oid: number): (string | undefined)[][] {
  return [...tree.matchAll(FUNCTION)]
    .filter(([, found]) => Number(found) === oid)
    .map(({ 0: field, index }) => {
      const list = field.startsWith(':funcid') ? CALL_WITH_TEXTS.exec(tree.slice(index))?.[1] : undefined;
      return [...(list ?? '').matchAll(new RegExp(TEXT_CONSTANT, 'g'))].map(([, datum = '']) => decodeDatum(datum));
    });
}

/** The functions that an expression calls with no column among their arguments, which the planner may run. */
export function findConstantCalls(tree: string): Set<number> {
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
