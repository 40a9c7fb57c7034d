// Takes from a page's items those that might fit in one reply, and knows where the list goes on after each.
import { InvalidInput } from '../errors.ts';
import { byteLength } from '../text/fit.ts';
import { visibleProse } from '../text/untrusted.ts';
import { count } from '../text/words.ts';
import { checksum, type Cursor, writeCursor } from './cursor.ts';
import type { CursorPaging, NextArguments, OffsetPaging, PageDefinition, TextPaging } from './page.ts';

export interface Candidate<Item> {
  item: Item;
  /** What is still to be given of it. */
  text: string;
  /** The start of its text, if an earlier reply gave that. */
  givenBefore: string;
  /** Only the start of it is shown, which may be one blank line. */
  isBegun?: boolean;
  /** Where the list would go on if this were the first item left out. */
  place: Cursor;
}

export interface Candidates<Item> {
  list: Candidate<Item>[];
  /** How many items follow the start of `list`, if that is known. */
  remaining?: number;
  /** The item that the cursor points into has changed, so it is given from its start. */
  hasRestarted: boolean;
}

type Paging<Item> = PageDefinition<Item>['paging'];

export function isByCursor<Item>(paging: Paging<Item>): paging is CursorPaging<Item> {
  return paging !== undefined && 'cursor' in paging;
}

function isByOffset<Item>(paging: Paging<Item>): paging is OffsetPaging {
  return paging !== undefined && 'offset' in paging;
}

export function isRunningText<Item>(paging: Paging<Item>): paging is TextPaging {
  return paging !== undefined && 'resume' in paging;
}

export function formatItem<Item>(page: PageDefinition<Item>, item: Item, previous: Item | undefined): string {
  const text = page.format ? page.format(item, previous) : String(item);
  return page.untrusted === 'prose' ? visibleProse(text) : text;
}

function findStart<Item>(paging: Paging<Item>): Cursor {
  if (isByCursor(paging)) return paging.cursor;
  return { position: '', skip: isByOffset(paging) ? (paging.offset ?? 0) - (paging.firstIndex ?? 0) : 0 };
}

function backendHasMore<Item>(paging: Paging<Item>): boolean {
  return isByCursor(paging) ? paging.nextPosition !== undefined : isByOffset(paging) && Boolean(paging.hasMore);
}

/** Shows `visit` each item with its place, but for those that earlier replies gave, until it has had enough. */
async function visitItems<Item>(
  { items, paging }: PageDefinition<Item>,
  visit: (item: Item, place: Cursor) => 'enough' | 'more',
): Promise<void> {
  const start = findStart(paging);
  const findPosition = isByCursor(paging) ? paging.position : undefined;
  const canJump = Array.isArray(items) && !findPosition;
  let place: Cursor = { position: start.position, skip: canJump ? start.skip : 0 };
  const isLastWanted = (item: Item): boolean => {
    const position = findPosition?.(item) ?? start.position;
    const own = position === place.position ? place : { position, skip: 0 };
    place = { position, skip: own.skip + 1 };
    const wasGiven = position === start.position && own.skip < start.skip;
    return !wasGiven && visit(item, own) === 'enough';
  };
  // Awaiting each item of a list that is already here would double the time of a long one.
  if (Array.isArray(items)) (canJump ? items.slice(start.skip) : items).some(isLastWanted);
  else for await (const item of items) if (isLastWanted(item)) break;
}

function checkOffset({ offset = 0 }: OffsetPaging, length: number | undefined): void {
  if (offset === 0) return;
  const cause = length === undefined ? `There is nothing at offset ${offset}` : `The list has ${count(length, 'item')}`;
  throw new InvalidInput(`${cause}. Use a smaller offset.`);
}

/** It ends one item past what could fit, so that the last says where the list goes on. */
export async function gatherCandidates<Item>(page: PageDefinition<Item>, budget: number): Promise<Candidates<Item>> {
  const { items, paging, limit = Infinity } = page;
  const { partial, skip } = findStart(paging);
  const list: Candidate<Item>[] = [];
  let bytes = 0;
  let hasRestarted = false;
  await visitItems(page, (item, place) => {
    const whole = formatItem(page, item, list.at(-1)?.item);
    let givenBefore = '';
    if (partial && list.length === 0) {
      const start = whole.slice(0, partial.length);
      hasRestarted = start.length === whole.length || checksum(start) !== partial.checksum;
      if (!hasRestarted) givenBefore = start;
    }
    const text = whole.slice(givenBefore.length);
    list.push({ item, text, givenBefore, place });
    if (bytes > budget || list.length > limit) return 'enough';
    bytes += byteLength(text) + 1;
    return 'more';
  });

  const length = Array.isArray(items) && !backendHasMore(paging) ? items.length : undefined;
  if (list.length === 0 && isByOffset(paging) && !paging.firstIndex) checkOffset(paging, length);
  return { list, remaining: length === undefined ? undefined : length - skip, hasRestarted };
}

/**
 * Where the list goes on after `wholeCount` candidates and this much of the next one's text.
 * Undefined if nothing is left, and empty if something is but the page has no argument for it.
 */
export function findNext<Item>(
  { paging }: PageDefinition<Item>,
  list: Candidate<Item>[],
  wholeCount: number,
  partOfNext: string,
): NextArguments | undefined {
  const firstLeftOut = list[wholeCount];
  if (!firstLeftOut && !backendHasMore(paging)) return undefined;
  if (!isByCursor(paging)) return isByOffset(paging) ? { offset: (paging.offset ?? 0) + wholeCount } : {};
  if (!firstLeftOut) return { cursor: writeCursor({ position: paging.nextPosition ?? '', skip: 0 }) };
  const given = firstLeftOut.givenBefore + partOfNext;
  const partial = given ? { length: given.length, checksum: checksum(given) } : undefined;
  return { cursor: writeCursor({ ...firstLeftOut.place, partial }) };
}
