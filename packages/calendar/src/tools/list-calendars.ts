import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { offset } from './inputs.ts';

export const listCalendars = defineTool({
  name: 'list_calendars',
  description: "The current date, time and zone, and the user's calendars with any that cannot be read.",
  effect: 'read',
  input: z.object({ offset }),
  run: async (input, call: CalendarCall) => (await call.assistant()).calendars(input.offset, call.budget),
});
