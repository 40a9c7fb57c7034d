import { definePrompt, z } from '@plugboard/core';
import { type CalendarCall, readCalendars } from './context.ts';
import { buildDaysPage, findToday } from './resources.ts';
import { readTime } from './time/typed.ts';

export const planDay = definePrompt({
  name: 'plan_day',
  description: "Plan a day around what is in the user's calendars.",
  input: z.object({ date: z.string().describe('Such as 2027-03-01; by default, today').optional() }),
  needs: ['list_events'],
  async get({ date }, call: CalendarCall) {
    const firstDay = date ? readTime('date', date, await call.userZone()).wall : await findToday(call);
    const intro = `Help me plan ${date ?? 'today'}: point out clashes, tight transitions and time for focused work. Change nothing unless I ask.\n`;
    return buildDaysPage(await readCalendars(call), call, { firstDay, days: 1, intro });
  },
});

export const scheduleMeeting = definePrompt({
  name: 'schedule_meeting',
  description: 'Find a time that suits everyone, and book it.',
  input: z.object({
    topic: z.string().describe('What it is about'),
    people: z.string().describe('Who should come').optional(),
    when: z.string().describe('How long and roughly when, such as "an hour next week"').optional(),
  }),
  needs: ['list_calendars', 'find_free_slots', 'create_event'],
  get({ topic, people, when }) {
    const lines = [
      `Schedule a meeting: ${topic}`,
      people && `With: ${people}`,
      when && `When: ${when}`,
      'Use list_calendars, then find_free_slots. Offer three times, say whose availability is unknown, and create_event when I choose.',
    ];
    return lines.filter(Boolean).join('\n');
  },
});
