import {
  badCursor,
  count,
  type Cursor,
  defineTool,
  optionalName,
  page,
  type Page,
  readCursor,
  shorten,
  z,
} from '@plugboard/core';
import type { AgendaEvent } from '../agenda/agenda.ts';
import { selectCalendars } from '../agenda/calendars.ts';
import { formatAllDay, formatDay, formatHours, formatNotes } from '../agenda/format.ts';
import { type CalendarCall, chooseZone, readCalendars } from '../context.ts';
import type { Occurrence } from '../events/occurrences.ts';
import type { Snapshot } from '../sources/library.ts';
import { readRange } from '../time/typed.ts';
import { DAY, isoDate, namedDate, SECOND } from '../time/wall.ts';
import { rfc3339, type Zone } from '../time/zones.ts';
import { calendars, range } from './inputs.ts';

/** No event's line is shorter, which bounds how many are worth working out. */
const SHORTEST_LINE = '09:00 x [123456789012345]'.length;
const MOST_AT_ONE_TIME = 1_000_000;

const input = z.object({
  ...range,
  query: z
    .string()
    .max(500)
    .describe('Words that must all be in the title, location, description or attendees')
    .optional(),
  calendars,
  cursor: optionalName,
});
const event = z.object({ id: z.string(), title: z.string(), start: z.string(), end: z.string(), allDay: z.boolean() });
const output = z.object({
  events: z.array(event),
  nextCursor: z.string().optional(),
  notes: z.array(z.string()).optional(),
});

export const listEvents = defineTool({
  name: 'list_events',
  description:
    'List or search the calendar: the agenda of meetings and events in a range, with recurring ones expanded. Each line ends with its [id].',
  effect: 'read',
  input,
  output,
  run: async (request, call: CalendarCall) => buildAgendaPage(request, await readCalendars(call), call),
});

/** A resource or a prompt gives an `intro`, and then the rest comes from this tool. */
export async function buildAgendaPage(
  request: z.output<typeof input>,
  snapshot: Snapshot,
  call: CalendarCall,
  intro = '',
): Promise<Page<z.output<typeof output>>> {
  const { readAgenda } = await import('../agenda/agenda.ts');
  const viewer = await chooseZone(call, request.timezone);
  const { doubts, ...span } = readRange(request.start, request.end, viewer);
  const cursor = readCursor(request.cursor);
  const startsFrom = readPosition(cursor);
  const most = cursor.skip + Math.ceil(call.budget / SHORTEST_LINE);
  const chosen = selectCalendars(snapshot, request.calendars);
  const { events, cancelled, problems } = readAgenda(chosen, { ...span, viewer, startsFrom, most }, request.query);

  const lastLoaded = events[most - 1];
  return page({
    heading: (shown) => `${intro}${count(shown.length, 'event')}, ${viewer.name}`,
    items: events,
    format: (one, previous) => formatEvent(one, previous, viewer),
    untrusted: 'exact',
    footer(shown) {
      const nextStart = events[cursor.skip + shown.length]?.occurrence.from ?? Infinity;
      const covered = [
        ...shown.map(({ occurrence }) => occurrence),
        ...cancelled.filter(({ from }) => from < nextStart),
      ];
      return formatNotes([...problems, ...doubts, ...listWarnings(covered)]);
    },
    paging: { cursor, position: writePosition, nextPosition: lastLoaded && writePosition(lastLoaded) },
    continuesWith: intro ? { tool: 'list_events', arguments: request } : undefined,
    shrink: shrinkEvent,
    data: (shown, { next, footer }) => ({
      events: shown.map((one) => toData(one, viewer)),
      nextCursor: next.cursor,
      notes: footer.length > 0 ? footer : undefined,
    }),
  });
}

/** A cursor's position is the second at which the next event starts. */
function writePosition({ occurrence }: AgendaEvent): string {
  return String(occurrence.from / SECOND);
}

function readPosition({ position, skip }: Cursor): number | undefined {
  if (!/^(?:-?\d{1,12})?$/.test(position) || skip > MOST_AT_ONE_TIME) throw badCursor();
  return position ? Number(position) * SECOND : undefined;
}

function formatDayHeading({ occurrence: { start, from } }: AgendaEvent, viewer: Zone): string {
  return start.form === 'date' ? namedDate(start.wall) : formatDay(from, viewer);
}

function formatEvent(one: AgendaEvent, previous: AgendaEvent | undefined, viewer: Zone): string {
  const { id, title, location, labels, occurrence } = one;
  const time = occurrence.start.form === 'date' ? formatAllDay(occurrence) : formatHours(occurrence, viewer);
  const line = `${time} ${title || '(no title)'}${location && ` @ ${location}`}${labels && ` (${labels})`} [${id}]`;
  const day = formatDayHeading(one, viewer);
  return previous && formatDayHeading(previous, viewer) === day ? line : `${day}\n${line}`;
}

function shrinkEvent(one: AgendaEvent, length: number): AgendaEvent {
  const { title, location, labels } = one;
  return {
    ...one,
    title: shorten(title, length),
    location: shorten(location, length),
    labels: shorten(labels, length),
  };
}

function listWarnings(occurrences: Occurrence[]): string[] {
  const parts = new Set(occurrences.map(({ part }) => part));
  return [...parts].flatMap(({ title, status, warnings }) => {
    const all = status === 'CANCELLED' ? [...warnings, 'cancelled, so not listed'] : warnings;
    return all.map((warning) => `"${shorten(title, 40)}": ${warning}`);
  });
}

function toData({ id, title, occurrence }: AgendaEvent, viewer: Zone): z.output<typeof event> {
  const { start, length, from, to } = occurrence;
  if (start.form !== 'date')
    return { id, title, start: rfc3339(viewer, from), end: rfc3339(viewer, to), allDay: false };
  return { id, title, start: isoDate(start.wall), end: isoDate(start.wall + length.days * DAY), allDay: true };
}
