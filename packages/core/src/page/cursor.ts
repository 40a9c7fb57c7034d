import { digest } from '../digest.ts';
import { InvalidInput } from '../errors.ts';

/** Where a list goes on. A handler loads from `position`, and core does the rest. */
export interface Cursor {
  /** The backend's own place, such as a page of an API or a time. It is empty at the start. */
  position: string;
  /** How many items at that position were given already. */
  skip: number;
  /** For an item that was given in part: how much, and a checksum that shows whether that part has changed. */
  partial?: { length: number; checksum: string };
}

const CURSOR = /^(\d{1,9})(?:-(\d{1,9})-([\da-f]{4}))?\.([\w:=+/,.-]{0,300})$/;

export function checksum(text: string): string {
  return digest(text).slice(0, 4);
}

/** Reads a tool's `cursor` argument. Without one, it gives the start. */
export function readCursor(given?: string): Cursor {
  const match = CURSOR.exec(given || '0.');
  if (!match) throw badCursor();
  const [, skip, length, sum, position = ''] = match;
  return { position, skip: Number(skip), partial: sum ? { length: Number(length), checksum: sum } : undefined };
}

/** Also for a handler that cannot read the position. */
export function badCursor(): InvalidInput {
  return new InvalidInput('That is not a cursor from this tool. Copy it exactly, or leave it out to start again.');
}

export function writeCursor({ position, skip, partial }: Cursor): string {
  return `${skip}${partial ? `-${partial.length}-${partial.checksum}` : ''}.${position}`;
}
