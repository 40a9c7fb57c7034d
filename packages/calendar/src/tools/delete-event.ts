import { defineTool, z } from '@plugboard/core';
import { formatWhen } from '../agenda/format.ts';
import { type CalendarCall, lockAndReadCalendars } from '../context.ts';
import { id, scope } from './inputs.ts';

export const deleteEvent = defineTool({
  name: 'delete_event',
  description: 'Cancel a meeting or delete an event: one occurrence, it and the following, or a whole series.',
  effect: 'risky',
  input: z.object({ id, scope }),
  async plan(input, call: CalendarCall) {
    const { Deletion } = await import('../changes/deletion.ts');
    const viewer = await call.userZone();
    const deletion = new Deletion(await lockAndReadCalendars(call), input, viewer);
    return {
      summary: () => deletion.summarize(),
      preview: () => deletion.preview(),
      basis: deletion.target.version,
      apply: async () => `Deleted ${await deletion.save()}: ${formatWhen(deletion.target.occurrence, viewer)}`,
    };
  },
});
