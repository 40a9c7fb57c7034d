import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Fixture, scratchDir } from '@plugboard/testkit';

const fixture: Fixture = () => {
  const file = join(scratchDir(), 'harbour.ics');
  const reset = (): void => copyFileSync(join(import.meta.dirname, 'sample/harbour.ics'), file);
  reset();
  const week = { start: '2027-03-22', end: '2027-03-29' };
  return {
    args: [file, '--timezone', 'Europe/Berlin'],
    calls: [
      { name: 'list_events', arguments: week },
      {
        name: 'list_events',
        arguments: { start: '2027-03-01', end: '2027-04-01', query: 'stand-up', timezone: 'America/New_York' },
      },
      { name: 'find_free_slots', arguments: { ...week, minutes: 90 } },
    ],
    write: {
      name: 'create_event',
      arguments: { title: 'Dredging review', start: '2027-03-25T15:00', end: '2027-03-25T16:00' },
    },
    witness: { name: 'list_events', arguments: { start: '2027-03-25', end: '2027-03-26' } },
    resources: ['calendar://today', 'calendar://week'],
    prompts: [
      { name: 'plan_day', arguments: { date: '2027-03-24' } },
      { name: 'schedule_meeting', arguments: { topic: 'Berth plan' } },
    ],
    // A new event has a random UID, which its id and the boundary around it come from.
    masks: [String.raw`\b\d{15}(?=\])`, String.raw`untrusted-\d+`],
    reset,
  };
};

export default fixture;
