import { byteLength, clip } from '@plugboard/core';
import type { Value } from '../protocol/batch.ts';

/** The start of a value, and the size of all of it. */
interface CutValue {
  start: string;
  bytes: number;
}

export type Cell = Value | CutValue;

// Anything that could be taken for NULL, for a separator or for nothing at all.
const NEEDS_QUOTES = /^$|^NULL$|^["\s]|\s$|[\p{Cc}\u2028\u2029]/u;
const CUT_MARK_LENGTH = '""…[100 bytes]'.length;

export function isCut(cell: Cell): cell is CutValue {
  return typeof cell === 'object' && cell !== null;
}

/** A value as PostgreSQL wrote it, or as a JSON string where that would be ambiguous. */
export function formatCell(cell: Cell): string {
  if (cell === null) return 'NULL';
  if (isCut(cell)) return `${JSON.stringify(cell.start)}…[${cell.bytes} bytes]`;
  return NEEDS_QUOTES.test(cell) ? JSON.stringify(cell) : cell;
}

export function formatRow(row: Cell[]): string {
  return row.map(formatCell).join('\t');
}

/** Cuts a value to `length` characters, unless saying so would take more room than it saves. */
export function cutCell(cell: Cell, length: number): Cell {
  if (typeof cell !== 'string' || cell.length <= length + CUT_MARK_LENGTH) return cell;
  return { start: clip(cell, length), bytes: byteLength(cell) };
}
