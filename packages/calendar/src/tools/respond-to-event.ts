import { defineTool, z } from '@plugboard/core';
import { formatWhen } from '../agenda/format.ts';
import { type CalendarCall, lockAndReadCalendars } from '../context.ts';
import { id } from './inputs.ts';

export const respondToEvent = defineTool({
  name: 'respond_to_event',
  description: 'RSVP as the user: accept or decline a meeting invitation. The server may email the organizer.',
  effect: 'risky',
  input: z.object({
    id,
    response: z.enum(['accepted', 'declined', 'tentative']),
    scope: z.enum(['this', 'all']).describe('Required if the event repeats').optional(),
  }),
  async plan(input, call: CalendarCall) {
    const { Update } = await import('../changes/update.ts');
    const viewer = await call.userZone();
    const update = Update.reply(await lockAndReadCalendars(call), input, input.response, viewer);
    return {
      summary: () => update.summarize(),
      preview: () => update.preview(),
      basis: update.target.version,
      apply: async () => `Saved [${await update.save()}]: ${formatWhen(update.after, viewer)}`,
    };
  },
});
