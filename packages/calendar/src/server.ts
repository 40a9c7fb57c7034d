import { defineServer, type Startup, Unavailable } from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { type Context, readCalendars } from './context.ts';
import { planDay, scheduleMeeting } from './prompts.ts';
import { eventResource, todayResource, weekResource } from './resources.ts';
import { readAccount, readPathsAndFeeds, type SourceSettings } from './sources/settings.ts';
import { createEvent } from './tools/create-event.ts';
import { deleteEvent } from './tools/delete-event.ts';
import { findFreeSlots } from './tools/find-free-slots.ts';
import { getEvent } from './tools/get-event.ts';
import { describeCalendars, listCalendars } from './tools/list-calendars.ts';
import { listEvents } from './tools/list-events.ts';
import { respondToEvent } from './tools/respond-to-event.ts';
import { updateEvent } from './tools/update-event.ts';

const options = {
  caldav: { value: 'URL', help: "A CalDAV server's address, or one calendar's" },
  timezone: {
    value: 'ZONE',
    help: "The zone for times without an offset, such as Europe/Berlin; default: the machine's",
  },
  email: {
    value: 'ADDRESS',
    multiple: true,
    help: 'Your address in invitations, to reply and to know what you declined',
  },
} as const;

const MOST_PROBLEMS_SHOWN = 20;

function configure(startup: Startup<typeof options>): Context {
  const { caldav, timezone, email } = startup.options;
  const settings: SourceSettings = {
    ...readPathsAndFeeds(startup.positionals),
    account: caldav ? readAccount(caldav) : undefined,
    emails: email.map((address) => address.trim().toLowerCase()),
    encoding: startup.encoding,
    stateDir: startup.stateDir,
  };
  return {
    sources: startup.backend(async () => (await import('./sources/library.ts')).openSources(settings)),
    userZone: startup.backend(async () => (await import('./time/zone-rules.ts')).requireUserZone(timezone)),
  };
}

async function check(context: Context): Promise<string> {
  const zone = await context.userZone();
  const snapshot = await readCalendars(context);
  if (snapshot.failures.length > 0) throw new Unavailable(snapshot.failures.join('\n'));
  const { ZONE_DATA_VERSION } = await import('./time/zone-rules.ts');
  const lines = describeCalendars(snapshot).slice(0, snapshot.calendars.length + MOST_PROBLEMS_SHOWN);
  return [`${zone.name}, with zone rules ${ZONE_DATA_VERSION}`, ...lines].join('\n');
}

export const server = defineServer({
  name: 'plugboard-calendar',
  version: manifest.version,
  description: manifest.description,
  instructions:
    "The user's calendar: see the agenda, check availability, and schedule, reschedule or cancel meetings and appointments. list_calendars gives the current date and zone.",
  usage: '[file.ics | folder | feed URL]…',
  options,
  environment: {
    CALDAV_USERNAME: 'The login for --caldav',
    CALDAV_PASSWORD: 'Its password, often an app password',
    CALENDAR_FEEDS: 'Feed addresses, separated by spaces or lines, to keep them off the command line',
  },
  openWorld: true,
  configure,
  check,
  tools: [listCalendars, listEvents, getEvent, findFreeSlots, createEvent, updateEvent, deleteEvent, respondToEvent],
  resources: [todayResource, weekResource, eventResource],
  prompts: [planDay, scheduleMeeting],
});
