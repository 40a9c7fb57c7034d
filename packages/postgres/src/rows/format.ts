import { clip, count, countFitting, LimitExceeded, untrusted, UNTRUSTED_OVERHEAD } from '@plugboard/core';
import type { Result, Row } from '../wire/reader.ts';

/** The rows of one reply. */
export interface Page {
  columns: string[];
  rows: (string | null)[][];
  /** The cells that hold only the start of their value. */
  cut?: { row: number; column: number; bytes: number }[];
  nextOffset?: number;
}

// Anything that could be taken for NULL, for a separator or for nothing at all.
const NEEDS_QUOTES = /^$|^NULL$|^["\s]|\s$|[\p{Cc}\u2028\u2029]/u;
const CUT_NOTICE = 'Values ending in …[size] are cut; read on with substr().';

/** A value as PostgreSQL wrote it, or as a JSON string where that would be ambiguous. */
export function cellText(cell: Row[number]): string {
  if (cell === null) return 'NULL';
  if (typeof cell !== 'string') return `${JSON.stringify(cell.start)}…[${cell.bytes} bytes]`;
  return NEEDS_QUOTES.test(cell) ? JSON.stringify(cell) : cell;
}

const lineOf = (row: Row): string => row.map(cellText).join('\t');
const isCut = (cell: Row[number]): cell is Exclude<Row[number], string | null> =>
  typeof cell === 'object' && cell !== null;

function cutTo(row: Row, length: number): Row {
  return row.map((cell) => {
    if (cell === null) return cell;
    if (isCut(cell)) return { ...cell, start: clip(cell.start, length) };
    const shorter = { start: clip(cell, length), bytes: Buffer.byteLength(cell) };
    return cellText(shorter).length < cellText(cell).length ? shorter : cell;
  });
}

/** The row with its longest values cut, as little as will make it fit. */
function squeeze(row: Row, room: number): Row | undefined {
  let [fits, tooLong] = [-1, room + 1];
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (lineOf(cutTo(row, length)).length <= room) fits = length;
    else tooLong = length;
  }
  return fits < 0 ? undefined : cutTo(row, fits);
}

function moreNotice(nextOffset: number, limit: string): string {
  return `More rows follow (${limit}). Repeat with offset=${nextOffset}; stable pages need a unique ORDER BY.`;
}

function pageOf(columns: string[], rows: Row[], nextOffset: number | undefined): Page {
  const cut = rows.flatMap((cells, row) =>
    cells.some(isCut) ? cells.flatMap((cell, column) => (isCut(cell) ? { row, column, bytes: cell.bytes } : [])) : [],
  );
  const plain = rows.map((cells) => cells.map((cell) => (isCut(cell) ? cell.start : cell)));
  return { columns, rows: plain, cut: cut.length > 0 ? cut : undefined, nextOffset };
}

/** As many whole rows as fit the budget. Values are cut only when a row is too long on its own. */
export function fitRows(
  { columns, rows, hasMore }: Result,
  { offset, limit, budget }: { offset: number; limit: number; budget: number },
): { page: Page; text: string } {
  const header = lineOf(columns);
  const lines = rows.map(lineOf);
  const room = budget - `${rows.length} rows:\n`.length - UNTRUSTED_OVERHEAD - header.length - 1;
  // A small budget has no room for the advice.
  const more = budget < 1000 ? (next: number) => `More rows: offset=${next}` : moreNotice;
  const noticeRoom = more(offset + rows.length, 'output limit').length + 1;

  let kept = rows;
  if (hasMore || countFitting(lines, room) < rows.length) kept = rows.slice(0, countFitting(lines, room - noticeRoom));
  const [first] = rows;
  if (first && kept.length === 0) {
    const squeezed = squeeze(first, room - CUT_NOTICE.length - 1 - (hasMore || rows.length > 1 ? noticeRoom : 0));
    kept = squeezed ? [squeezed] : [];
    lines[0] = lineOf(squeezed ?? []);
  }
  if (first ? kept.length === 0 : room < 0) {
    throw new LimitExceeded(
      `One row of ${count(columns.length, 'column')} does not fit in ${budget} characters (--max-output). Select fewer columns.`,
    );
  }

  const page = pageOf(columns, kept, hasMore || kept.length < rows.length ? offset + kept.length : undefined);
  const text = [
    `${count(kept.length, 'row')}:`,
    untrusted([header, ...lines.slice(0, kept.length)].join('\n'), 'exact'),
    page.cut && CUT_NOTICE,
    page.nextOffset && more(page.nextOffset, kept.length === limit ? 'row limit' : 'output limit'),
  ];
  return { page, text: text.filter(Boolean).join('\n') };
}
