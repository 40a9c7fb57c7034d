import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { id, scope } from './inputs.ts';

export const deleteEvent = defineTool({
  name: 'delete_event',
  description: 'Delete one occurrence, it and the following, or a whole series.',
  effect: 'risky',
  input: z.object({ id, scope }),
  plan: async (input, call: CalendarCall) => (await call.assistant()).delete(input, call),
});
