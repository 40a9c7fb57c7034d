import { defineTool, optionalName, z } from '@plugboard/core';
import { formatWhen } from '../agenda/format.ts';
import { type CalendarCall, chooseZone, lockAndReadCalendars } from '../context.ts';
import { details, emails, id, rule, scope, title } from './inputs.ts';

export const updateEvent = defineTool({
  name: 'update_event',
  description:
    'Edit or reschedule a meeting or event: one occurrence, it and the following, or a whole series. Give only what changes; "" erases location or description.',
  effect: 'risky',
  input: z.object({
    id,
    scope,
    title: title.optional(),
    start: optionalName.describe(
      'New start of this occurrence; others in scope move alike. Alone, it keeps the length',
    ),
    end: optionalName,
    timezone: optionalName.describe('With start, moves the event to this IANA zone'),
    recurrence: rule.describe('New RRULE, or "none"'),
    addAttendees: emails,
    removeAttendees: emails,
    ...details,
  }),
  async plan(input, call: CalendarCall) {
    const { Update } = await import('../changes/update.ts');
    const viewer = await chooseZone(call, input.timezone);
    const changes = { ...input, viewer, isZoneNamed: input.timezone !== undefined };
    const update = Update.change(await lockAndReadCalendars(call), input, changes);
    return {
      summary: () => update.summarize(),
      preview: () => update.preview(),
      basis: update.target.version,
      apply: async () => `Saved [${await update.save()}]: ${formatWhen(update.after, viewer)}`,
    };
  },
});
