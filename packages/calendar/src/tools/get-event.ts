import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { id, offset, timezone } from './inputs.ts';

export const getEvent = defineTool({
  name: 'get_event',
  description: 'One event in full: its rule, attendees and their replies, reminders and description.',
  effect: 'read',
  input: z.object({ id, timezone, offset }),
  run: async (input, call: CalendarCall) => (await call.assistant()).event(input, call.budget),
});
