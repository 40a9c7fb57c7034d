import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { calendars, range } from './inputs.ts';

const event = z.object({ id: z.string(), title: z.string(), start: z.string(), end: z.string(), allDay: z.boolean() });

export const listEvents = defineTool({
  name: 'list_events',
  description: 'The agenda for a range, with every occurrence of repeating events. Each line ends with its [id].',
  effect: 'read',
  input: z.object({
    ...range,
    query: z
      .string()
      .max(500)
      .describe('Words that must all be in the title, location, description or attendees')
      .optional(),
    calendars,
    cursor: z.string().optional(),
  }),
  output: z.object({
    events: z.array(event),
    nextCursor: z.string().optional(),
    notes: z.array(z.string()).optional(),
  }),
  async run(input, call: CalendarCall) {
    const { data, text } = await (await call.assistant()).agenda(input, call.budget);
    return { data, render: () => text };
  },
});
