import { count, type Cursor, page, type Page } from '@plugboard/core';
import type { Batch } from '../api/batches.ts';

export const LIST_LENGTH = 30;

interface List<Item> {
  /** In the singular, and in the plural if that needs more than an "s". */
  noun: [string, string?];
  format(item: Item): string;
  cursor: Cursor;
}

/** One of GitHub's batches, a row for each item. */
export function pageList<Item>({ data, next }: Batch<Item[]>, { noun, format, cursor }: List<Item>): Page {
  return page({
    heading: (shown) => count(shown.length, ...noun),
    items: data,
    format,
    untrusted: 'prose',
    paging: { cursor, nextPosition: next },
  });
}
