import { count } from '@plugboard/core';
import type { Page } from '../api/types.ts';
import type { Leaf, Part } from './pager.ts';

export const PAGE_SIZE = 30;

const MOST_PAGES_SCANNED = 10;

export function rowsPart(noun: string, rows: string[], legend = ''): Part {
  const amount = count(rows.length, noun, noun.endsWith('ch') ? `${noun}es` : `${noun}s`);
  return { title: rows.length > 0 && legend ? `${amount} (${legend})` : amount, body: rows.join('\n') };
}

export function listLeaf<Item>(
  { data, next }: Page<Item[]>,
  noun: string,
  row: (item: Item) => string,
  legend = '',
): Leaf {
  return { parts: [rowsPart(noun, data.map(row), legend)], next };
}

/** Gathers `limit` wanted items from pages that also hold others. A place is "ITEMS_TO_SKIP,PAGE". */
export async function gather<Item>(
  load: (place: string) => Promise<Page<Item[]>>,
  place: string,
  limit: number,
  isWanted: (item: Item) => boolean,
): Promise<Page<Item[]>> {
  const [skipped, firstPage = ''] = place.split(',');
  const data: Item[] = [];
  let [skip, at] = [Number(skipped) || 0, firstPage];
  for (let scanned = 1; ; scanned++) {
    const page = await load(at);
    const wanted = page.data.filter(isWanted);
    const taken = wanted.slice(skip, skip + limit - data.length);
    data.push(...taken);
    if (skip + taken.length < wanted.length) return { data, next: `${skip + taken.length},${at}` };
    if (page.next === undefined) return { data };
    if (data.length === limit || scanned === MOST_PAGES_SCANNED) return { data, next: `0,${page.next}` };
    [skip, at] = [0, page.next];
  }
}
