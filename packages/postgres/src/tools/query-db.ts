import { count, defineTool, page, z } from '@plugboard/core';
import type { PostgresCall } from '../context.ts';
import { type Cell, cutCell, formatRow, isCut } from '../query/cells.ts';
import { offset, params } from './inputs.ts';

const output = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
  cut: z.array(z.object({ row: z.int(), column: z.int(), bytes: z.int() })).optional(),
  nextOffset: z.int().optional(),
});

function toOutput(columns: string[], shown: Cell[][], nextOffset?: number): z.output<typeof output> {
  const rows = shown.map((cells) => cells.map((cell) => (isCut(cell) ? cell.start : cell)));
  const cut = shown.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (isCut(cell) ? { row, column, bytes: cell.bytes } : [])),
  );
  return { columns, rows, cut: cut.length > 0 ? cut : undefined, nextOffset };
}

export const queryDb = defineTool({
  name: 'query_db',
  description:
    'Query the PostgreSQL database with one read-only SQL statement: SELECT, EXPLAIN or SHOW. Gives a header and tab-separated rows. Bare NULL is null; a value in double quotes is a JSON string.',
  effect: 'read',
  input: z.object({ sql: z.string(), params, limit: z.int().min(1).max(10_000).default(200), offset }),
  output,
  async run({ sql, params, limit, offset = 0 }, { openDatabase, signal, budget }: PostgresCall) {
    const database = await openDatabase(signal);
    const { columns, rows, hasMore } = await database.fetchRows({ sql, params, limit, offset, maxBytes: budget });
    return page({
      heading: (shown) => `${count(shown.length, 'row')}:`,
      header: formatRow(columns),
      items: rows as Cell[][],
      format: formatRow,
      untrusted: 'exact',
      shrink: (row, length) => row.map((cell) => cutCell(cell, length)),
      notes: ([first]) => (first?.some(isCut) ? ['Cut at …[size]; read on with substr().'] : []),
      paging: { offset, firstIndex: offset, hasMore },
      advice: 'Stable pages need a unique ORDER BY.',
      data: (shown, { next }) => toOutput(columns, shown, next.offset),
    });
  },
});
