import { defineTool, InvalidInput, optionalName, page, type Page, readCursor, z } from '@plugboard/core';
import { type CalendarCall, chooseZone, readCalendars } from '../context.ts';
import type { Snapshot } from '../sources/library.ts';
import { id, timezone } from './inputs.ts';

const input = z.object({
  id,
  timezone,
  offset: z.number().min(0).describe('Characters to skip').optional(),
  cursor: optionalName,
});

export const getEvent = defineTool({
  name: 'get_event',
  description: 'One meeting or event in full: its rule, attendees and their replies, reminders and description.',
  effect: 'read',
  input,
  run: async (request, call: CalendarCall) => buildEventPage(request, await readCalendars(call), call),
});

export async function buildEventPage(
  request: z.output<typeof input>,
  snapshot: Snapshot,
  call: CalendarCall,
  { isResource = false } = {},
): Promise<Page> {
  const { findEvent } = await import('../agenda/ids.ts');
  const { describeInFull } = await import('../agenda/details.ts');
  const viewer = await chooseZone(call, request.timezone);
  const text = describeInFull(findEvent(snapshot, request.id, viewer), viewer);
  const { offset = 0 } = request;
  if (offset >= text.length)
    throw new InvalidInput(`offset is past the end of this event, which has ${text.length} characters.`);
  return page({
    items: [text.slice(offset)],
    untrusted: 'exact',
    paging: { cursor: readCursor(request.cursor) },
    continuesWith: isResource ? { tool: 'get_event', arguments: request } : undefined,
  });
}
