import { defineTool, optionalName, z } from '@plugboard/core';
import { formatWhen } from '../agenda/format.ts';
import { type CalendarCall, chooseZone, lockAndReadCalendars } from '../context.ts';
import { details, emails, range, rule, title } from './inputs.ts';

export const createEvent = defineTool({
  name: 'create_event',
  description:
    'Schedule a meeting, or book an appointment or other calendar event. Plain dates make it all-day. The server may email attendees.',
  effect: 'risky',
  input: z.object({
    title,
    ...range,
    calendar: optionalName.describe('Default: the first writable one'),
    recurrence: rule.describe('RRULE, such as FREQ=WEEKLY;BYDAY=MO;COUNT=10'),
    attendees: emails.describe('Emails'),
    ...details,
  }),
  async plan({ calendar, attendees, timezone, ...fields }, call: CalendarCall) {
    const { Creation } = await import('../changes/creation.ts');
    const viewer = await chooseZone(call, timezone);
    const changes = { ...fields, addAttendees: attendees, viewer, isZoneNamed: timezone !== undefined };
    const creation = new Creation(await lockAndReadCalendars(call), calendar, changes);
    return {
      summary: () => creation.summarize(),
      preview: () => creation.preview(),
      basis: creation.calendar.origin,
      apply: async () => `Created [${await creation.save()}]: ${formatWhen(creation.after, viewer)}`,
    };
  },
});
