import { defineServer, type Startup } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { planDay, scheduleMeeting } from './offers/prompts.ts';
import { eventResource, todayResource, weekResource } from './offers/resources.ts';
import { options, settingsOf } from './settings.ts';
import { createEvent } from './tools/create-event.ts';
import { deleteEvent } from './tools/delete-event.ts';
import { findFreeSlots } from './tools/find-free-slots.ts';
import { getEvent } from './tools/get-event.ts';
import { listCalendars } from './tools/list-calendars.ts';
import { listEvents } from './tools/list-events.ts';
import { respondToEvent } from './tools/respond-to-event.ts';
import { updateEvent } from './tools/update-event.ts';

export const server = defineServer({
  name: 'plugboard-calendar',
  version: manifest.version,
  description: manifest.description,
  instructions: 'list_calendars gives the current date and zone.',
  usage: '[file.ics | folder | feed URL]…',
  options,
  environment: {
    CALDAV_USERNAME: 'The login for --caldav',
    CALDAV_PASSWORD: 'Its password, often an app password',
    CALENDAR_FEEDS: 'Feed addresses, separated by spaces or lines, to keep them off the command line',
  },
  openWorld: true,
  configure(startup: Startup<typeof options>) {
    const settings = settingsOf(startup);
    return { assistant: startup.backend(async () => (await import('./assistant.ts')).openAssistant(settings)) };
  },
  check: async ({ assistant }) => (await assistant()).check(),
  tools: [listCalendars, listEvents, getEvent, findFreeSlots, createEvent, updateEvent, deleteEvent, respondToEvent],
  resources: [todayResource, weekResource, eventResource],
  prompts: [planDay, scheduleMeeting],
});
