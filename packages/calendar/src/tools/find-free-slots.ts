import { count, defineTool, optionalName, page, shorten, z } from '@plugboard/core';
import { findCalendar, selectCalendars } from '../agenda/calendars.ts';
import { formatHours, formatNotes, formatSpan } from '../agenda/format.ts';
import { type CalendarCall, chooseZone, readCalendars } from '../context.ts';
import { readRange, type Span } from '../time/typed.ts';
import { MINUTE, nameWeekday } from '../time/wall.ts';
import { toWall, type Zone } from '../time/zones.ts';
import { calendars, MINUTES_IN_A_YEAR, nonEmpty, offset, range } from './inputs.ts';

const USUAL_HOURS = 'Mon-Fri 09:00-17:00';

const workingHours = nonEmpty(300);
const person = z.object({
  calendar: z.string().describe('Its name, or their email'),
  timezone: optionalName,
  hours: workingHours.optional(),
});

export const findFreeSlots = defineTool({
  name: 'find_free_slots',
  description:
    'Check availability to schedule a meeting: times when the user and others are all free, within working hours. Anyone whose calendar cannot be read is unknown, never free.',
  effect: 'read',
  input: z.object({
    ...range,
    minutes: z.int().min(1).max(MINUTES_IN_A_YEAR).describe('Length needed').default(30),
    bufferMinutes: z.int().min(0).max(1440).describe('Kept clear around other events').optional(),
    hours: workingHours.describe(`Default "${USUAL_HOURS}"; or "any"`).optional(),
    calendars,
    people: z.array(person).max(50).describe('Others, each with their own zone and hours').optional(),
    offset,
  }),
  async run({ minutes, bufferMinutes = 0, hours = USUAL_HOURS, people = [], ...input }, call: CalendarCall) {
    const { findFreeTime, viewAsTheirs } = await import('../agenda/free-time.ts');
    const viewer = await chooseZone(call, input.timezone);
    const { doubts, ...span } = readRange(input.start, input.end, viewer);
    const snapshot = await readCalendars(call);

    const theirs = people.map(({ calendar }) => findCalendar(snapshot, calendar));
    const others = await Promise.all(
      people.map(async (other, index) => ({
        calendars: viewAsTheirs(other.calendar, theirs[index]),
        zone: other.timezone ? await chooseZone(call, other.timezone) : viewer,
        hours: other.hours ?? hours,
      })),
    );
    const chosen = selectCalendars(snapshot, input.calendars);
    const own = { ...chosen, calendars: chosen.calendars.filter((calendar) => !theirs.includes(calendar)) };
    const everyone = [{ calendars: own, zone: viewer, hours }, ...others];
    const { free, unknowns } = findFreeTime(everyone, span, bufferMinutes * MINUTE);

    const windows = free.filter(({ from, to }) => to - from >= minutes * MINUTE);
    const otherZones = [...new Set(others.map(({ zone }) => zone))].filter((zone) => zone !== viewer);
    const isConfirmed = unknowns.length === 0;
    const total = isConfirmed
      ? count(windows.length, 'free window')
      : `No time is known to be free. ${count(windows.length, 'unconfirmed window')}`;
    return page({
      heading: `${total} of ${minutes} minutes or more, within ${shorten(hours, 80)}, ${viewer.name}`,
      items: windows,
      format: (window) => formatWindow(window, viewer, otherZones),
      untrusted: isConfirmed ? undefined : 'exact',
      footer: formatNotes(unknowns.map((unknown) => `Unknown: ${unknown}`)),
      notes: doubts,
      paging: { offset: input.offset },
    });
  },
});

function formatWindow(window: Span, viewer: Zone, otherZones: Zone[]): string {
  const elsewhere = otherZones.map(
    (zone) => `${nameWeekday(toWall(zone, window.from))} ${formatHours(window, zone)} ${zone.name}`,
  );
  return [formatSpan(window, viewer), ...elsewhere].join(' | ');
}
