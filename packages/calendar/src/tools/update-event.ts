import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { details, emails, id, scope, title } from './inputs.ts';

export const updateEvent = defineTool({
  name: 'update_event',
  description:
    'Change one occurrence, it and the following, or a whole series. Give only what changes; "" clears a text.',
  effect: 'risky',
  input: z.object({
    id,
    scope,
    title: title.optional(),
    start: z
      .string()
      .describe('New start of this occurrence; others in scope move alike. Alone, it keeps the length')
      .optional(),
    end: z.string().optional(),
    timezone: z.string().describe('With start, moves the event to this IANA zone').optional(),
    recurrence: z.string().max(2000).describe('New RRULE, or "none"').optional(),
    addAttendees: emails,
    removeAttendees: emails,
    ...details,
  }),
  plan: async (input, call: CalendarCall) => (await call.assistant()).update(input, call),
});
