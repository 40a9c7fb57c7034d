import { defineResource, messageOf, type Page, renderPage, type Resource } from '@plugboard/core';
import { type CalendarCall, readCalendars } from './context.ts';
import type { Snapshot } from './sources/library.ts';
import { DAY, isoDate, weekday } from './time/wall.ts';
import { toWall } from './time/zones.ts';
import { buildEventPage } from './tools/get-event.ts';
import { buildAgendaPage } from './tools/list-events.ts';

type BuildPage = (snapshot: Snapshot, call: CalendarCall, address: Record<string, string>) => Promise<Page>;

/** Its subscribers hear of a change only if it would now read differently. */
function defineWatched(
  described: Pick<Resource, 'name' | 'description' | 'uri' | 'needs'>,
  build: BuildPage,
): Resource<CalendarCall> {
  return defineResource({
    ...described,
    mimeType: 'text/plain',
    read: async (address, call: CalendarCall) => build(await readCalendars(call), call, address),
    async watch(address, call, changed) {
      const { library } = await call.sources();
      async function render(snapshot: Snapshot): Promise<string> {
        const { text } = await renderPage(await build(snapshot, call, address), call);
        return text;
      }
      let last = await render(await library.read());
      return library.listen(async (snapshot) => {
        const text = await render(snapshot).catch(messageOf);
        if (text !== last) changed();
        last = text;
      });
    },
  });
}

export async function findToday(call: CalendarCall): Promise<number> {
  return toWall(await call.userZone(), Date.now());
}

export function buildDaysPage(
  snapshot: Snapshot,
  call: CalendarCall,
  { firstDay, days, intro = '' }: { firstDay: number; days: number; intro?: string },
): Promise<Page> {
  const range = { start: isoDate(firstDay), end: isoDate(firstDay + days * DAY) };
  return buildAgendaPage(range, snapshot, call, `${intro}start ${range.start}, end ${range.end}: `);
}

export const todayResource = defineWatched(
  { name: 'today', description: "Today's agenda.", uri: 'calendar://today', needs: ['list_events'] },
  async (snapshot, call) => buildDaysPage(snapshot, call, { firstDay: await findToday(call), days: 1 }),
);

export const weekResource = defineWatched(
  {
    name: 'week',
    description: "This week's agenda, Monday to Sunday.",
    uri: 'calendar://week',
    needs: ['list_events'],
  },
  async (snapshot, call) => {
    const today = await findToday(call);
    return buildDaysPage(snapshot, call, { firstDay: today - weekday(today) * DAY, days: 7 });
  },
);

export const eventResource = defineWatched(
  {
    name: 'event',
    description: 'One event, by its id from list_events.',
    uri: 'calendar://event/{id}',
    needs: ['get_event'],
  },
  (snapshot, call, { id = '' }) => buildEventPage({ id }, snapshot, call, { isResource: true }),
);
