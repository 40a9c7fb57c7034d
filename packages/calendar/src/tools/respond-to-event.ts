import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { id } from './inputs.ts';

export const respondToEvent = defineTool({
  name: 'respond_to_event',
  description: 'Answer an invitation as the user. The server may email the organizer.',
  effect: 'risky',
  input: z.object({
    id,
    response: z.enum(['accepted', 'declined', 'tentative']),
    scope: z.enum(['this', 'all']).describe('Required if the event repeats').optional(),
  }),
  plan: async ({ response, ...target }, call: CalendarCall) => (await call.assistant()).respond(target, response, call),
});
