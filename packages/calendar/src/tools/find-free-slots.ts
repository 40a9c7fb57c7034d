import { defineTool, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';
import { calendars, range, wholeNumber } from './inputs.ts';

const hours = z.string().max(300);
const person = z.object({
  calendar: z.string().describe('Its name, or their email'),
  timezone: z.string().optional(),
  hours: hours.optional(),
});

export const findFreeSlots = defineTool({
  name: 'find_free_slots',
  description:
    'Windows in which the user and other people are all free and within working hours. Anyone whose calendar cannot be read is unknown, never free.',
  effect: 'read',
  input: z.object({
    ...range,
    minutes: wholeNumber(1, 525_600).describe('Length needed').default(30),
    bufferMinutes: wholeNumber(0, 1440).describe('Kept clear around other events').optional(),
    hours: hours.describe('Default "Mon-Fri 09:00-17:00"; or "any"').optional(),
    calendars,
    people: z.array(person).max(50).describe('Others, each with their own zone and hours').optional(),
  }),
  run: async (input, call: CalendarCall) => (await call.assistant()).freeSlots(input, call.budget),
});
