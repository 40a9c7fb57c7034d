import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { LIMITS } from '../limits.ts';

/** One page of a protocol list, under the key that its method uses. */
export function listPage<Key extends string, Item>(
  key: Key,
  items: Item[],
  cursor: string | undefined,
): Record<Key, Item[]> & { nextCursor?: string } {
  const start = cursor === undefined ? 0 : Number(/^from-(\d{1,9})$/.exec(cursor)?.[1]);
  if (Number.isNaN(start)) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'That cursor is not one of ours. List again without it.');
  }
  const end = start + LIMITS.listPage;
  const listed = { [key]: items.slice(start, end) } as Record<Key, Item[]>;
  return { ...listed, ...(end < items.length && { nextCursor: `from-${end}` }) };
}
