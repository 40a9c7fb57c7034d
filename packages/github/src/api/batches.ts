// GitHub gives a list in batches. Its own word is "page", which here means what a reply holds.
import { badCursor, type Cursor } from '@plugboard/core';

const MOST_BATCHES_SCANNED = 10;

export interface Batch<Content> {
  data: Content;
  /** The position of the following batch. */
  next?: string;
  /** A search ran out of time. */
  isIncomplete?: boolean;
}

/** The first batch is at ''. */
export type BatchLoader<Content> = (position: string) => Promise<Batch<Content>>;

/** Only the paging values of `Link` are kept, as "PAGE" or "PAGE:AFTER", so that a cursor can name no other URL. */
export function findNextPosition(linkHeader = ''): string | undefined {
  const target = /<([^>]+)>;\s*rel="next"/.exec(linkHeader)?.[1];
  if (!target) return undefined;
  const { searchParams } = new URL(target);
  const page = searchParams.get('page') ?? '';
  return searchParams.has('after') ? `${page}:${searchParams.get('after')}` : page;
}

export function parsePosition(position: string): { page?: string; after?: string } {
  const match = /^(\d+)?(?::(.+))?$/.exec(position);
  if (!match) throw badCursor();
  return { page: match[1], after: match[2] };
}

/** For a list that we filter ourselves: loads until it has `limit` items after the cursor, each with its batch's position. */
export async function loadAtLeast<Item>(
  limit: number,
  cursor: Cursor,
  load: BatchLoader<Item[]>,
): Promise<Batch<(Item & { position: string })[]>> {
  const data = [];
  let position = cursor.position;
  let isIncomplete = false;
  for (let scanned = 1; ; scanned++) {
    const batch = await load(position);
    const { next } = batch;
    isIncomplete ||= batch.isIncomplete ?? false;
    data.push(...batch.data.map((item) => ({ ...item, position })));
    const hasEnough = data.length >= cursor.skip + limit;
    if (next === undefined || hasEnough || scanned === MOST_BATCHES_SCANNED) return { data, next, isIncomplete };
    position = next;
  }
}
