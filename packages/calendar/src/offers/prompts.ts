import { definePrompt, shorten, z } from '@plugboard/core';
import type { CalendarCall } from '../settings.ts';

const LEAST_AGENDA = 300;

export const planDay = definePrompt({
  name: 'plan_day',
  description: "Plan a day around what is in the user's calendars.",
  input: z.object({ date: z.string().describe('Such as 2027-03-01; by default, today').optional() }),
  needs: ['list_events'],
  async get({ date }, call: CalendarCall) {
    const request = `Help me plan ${date ? shorten(date, 30) : 'today'}: point out clashes, tight transitions and time for focused work. Change nothing unless I ask.`;
    const room = call.budget - request.length - 1;
    if (room < LEAST_AGENDA) return `${request} Start with list_events.`;
    return `${request}\n${await (await call.assistant()).show({ day: date }, room)}`;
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
  get({ topic, people, when }, call: CalendarCall) {
    const steps =
      'Use list_calendars, then find_free_slots. Offer three times, say whose availability is unknown, and create_event when I choose.';
    const request = [`Schedule a meeting: ${topic}`, people && `With: ${people}`, when && `When: ${when}`]
      .filter(Boolean)
      .join('\n');
    return `${shorten(request, call.budget - steps.length - 1)}\n${steps}`;
  },
});
