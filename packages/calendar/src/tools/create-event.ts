import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { details, emails, range, title } from './inputs.ts';

export const createEvent = defineTool({
  name: 'create_event',
  description: 'Create an event. Plain dates make it all-day. The server may email attendees.',
  effect: 'risky',
  input: z.object({
    title,
    ...range,
    calendar: z.string().describe('Default: the first writable one').optional(),
    recurrence: z.string().max(2000).describe('RRULE, such as FREQ=WEEKLY;BYDAY=MO;COUNT=10').optional(),
    attendees: emails.describe('Emails'),
    ...details,
  }),
  plan: async ({ calendar, attendees, ...changes }, call: CalendarCall) =>
    (await call.assistant()).create(calendar, { ...changes, addAttendees: attendees }, call),
});
