import { count, defineTool, oneLine, page, z } from '@plugboard/core';
import { listEncodingNotes, listGaps } from '../agenda/calendars.ts';
import { formatDay, formatOffset } from '../agenda/format.ts';
import { type CalendarCall, readCalendars } from '../context.ts';
import type { Snapshot } from '../sources/library.ts';
import { clock, MINUTE } from '../time/wall.ts';
import { toWall } from '../time/zones.ts';
import { offset } from './inputs.ts';

export const listCalendars = defineTool({
  name: 'list_calendars',
  description: "The current date, time and zone, and the user's calendars with any that cannot be read.",
  effect: 'read',
  input: z.object({ offset }),
  async run(input, call: CalendarCall) {
    const zone = await call.userZone();
    const lines = describeCalendars(await readCalendars(call));
    const now = Math.floor(Date.now() / MINUTE) * MINUTE;
    return page({
      heading: `Now: ${formatDay(now, zone)} ${clock(toWall(zone, now))} ${zone.name} ${formatOffset(now, zone)}`,
      items: lines,
      untrusted: 'exact',
      notes: lines.length === 0 ? ['No calendars.'] : [],
      paging: { offset: input.offset },
    });
  },
});

/** A line for each calendar, then one for each problem. */
export function describeCalendars(snapshot: Snapshot): string[] {
  const calendars = snapshot.calendars.map(({ name, origin, documents, save }) => {
    const events = documents.reduce((total, { series }) => total + series.length, 0);
    return `${name}: ${count(events, 'event')}, ${save ? 'writable' : 'read-only'}, ${origin}`;
  });
  const gaps = listGaps(snapshot).map((gap) => `Incomplete: ${gap}`);
  return [...calendars, ...listEncodingNotes(snapshot), ...gaps].map((line) => oneLine(line, 400));
}
