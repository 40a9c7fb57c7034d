import { count, InvalidInput, shorten, Unavailable, untrusted } from '@plugboard/core';
import { collect, isDeclined, type Listed, narrowed } from '../agenda/collect.ts';
import { occurrenceId } from '../agenda/ids.ts';
import { matcher } from '../agenda/search.ts';
import type { Snapshot } from '../sources/library.ts';
import { readRange } from '../time/typed.ts';
import { DAY, isoDate, namedDate } from '../time/wall.ts';
import { rfc3339, type Zone } from '../time/zones.ts';
import { allDayText, dayAt, fitNotes, hoursOf, oneLine } from './wording.ts';

export interface AgendaRequest {
  start: string;
  end: string;
  query?: string;
  calendars?: string[];
  cursor?: string;
}

export interface AgendaData {
  events: { id: string; title: string; start: string; end: string; allDay: boolean }[];
  nextCursor?: string;
  notes?: string[];
}

/** No event takes fewer characters as JSON. */
const SMALLEST_EVENT = 85;
const ROOMY = 600;
const MOST_NOTES = 2000;

/** A cursor is the second at which the next event starts, and how many that start then were already given. */
function readCursor(cursor: string | undefined): { startsFrom?: number; given: number } {
  if (!cursor) return { given: 0 };
  const [, second, given] = /^(-?\d{1,12})\.(\d{1,6})$/.exec(cursor) ?? [];
  if (!second)
    throw new InvalidInput('That cursor is not from list_events. Copy it exactly, or leave it out to start again.');
  return { startsFrom: Number(second) * 1000, given: Number(given) };
}

function dataOf({ document, occurrence }: Listed, viewer: Zone): AgendaData['events'][number] {
  const { start, length, from, to, part } = occurrence;
  const allDay = start.form === 'date';
  return {
    id: occurrenceId(document.key, occurrence),
    title: oneLine(part.title, 300),
    start: allDay ? isoDate(start.wall) : rfc3339(viewer, from),
    end: allDay ? isoDate(start.wall + length.days * DAY) : rfc3339(viewer, to),
    allDay,
  };
}

function remarksOn({ calendar, occurrence: { part } }: Listed, namesCalendar: boolean): string {
  const marks = [
    namesCalendar && calendar.name,
    part.status === 'TENTATIVE' && 'tentative',
    isDeclined(part, calendar) && 'declined',
    part.isTransparent && 'free',
  ].filter(Boolean);
  return (part.location && ` @ ${oneLine(part.location, 60)}`) + (marks.length > 0 ? ` (${marks.join(', ')})` : '');
}

function notesOn(listed: Listed[]): string[] {
  return [...new Set(listed.map(({ occurrence }) => occurrence.part))].flatMap(({ title, status, oddities }) =>
    [...oddities, ...(status === 'CANCELLED' ? ['cancelled, so not listed'] : [])].map(
      (oddity) => `"${shorten(title, 40)}": ${oddity}`,
    ),
  );
}

/** One page, as data and as text. Both hold the same events, and each fits the budget. */
export function agendaOf(
  all: Snapshot,
  request: AgendaRequest,
  viewer: Zone,
  budget: number,
): { data: AgendaData; text: string } {
  const snapshot = narrowed(all, request.calendars);
  if (snapshot.calendars.length === 0 && snapshot.failures.length > 0)
    throw new Unavailable(snapshot.failures.join('\n'));
  const { doubts, ...range } = readRange(request.start, request.end, viewer);
  const { startsFrom, given } = readCursor(request.cursor);
  const matches = matcher(request.query);
  const most = given + Math.ceil(budget / SMALLEST_EVENT) + 1;
  const query = { ...range, viewer, startsFrom, most };
  const { listed, gaps } = collect(snapshot, {
    ...query,
    accepts: (part) => part.status !== 'CANCELLED' && matches(part),
  });
  const skipped = listed.slice(0, given).filter(({ occurrence }) => occurrence.from === startsFrom).length;
  const ahead = listed.slice(skipped);
  const cancelled = collect(snapshot, {
    ...query,
    most: 20,
    accepts: (part) => part.status === 'CANCELLED' && matches(part),
  }).listed;
  const events = ahead.map((one) => dataOf(one, viewer));
  const isRoomy = budget >= ROOMY;

  function page(size: number, titleRoom = Infinity): { data: AgendaData; text: string } {
    const next = ahead[size]?.occurrence.from;
    const nextCursor =
      next === undefined
        ? undefined
        : `${next / 1000}.${listed.slice(0, skipped + size).filter(({ occurrence }) => occurrence.from === next).length}`;
    const passed = [
      ...ahead.slice(0, size),
      ...cancelled.filter(({ occurrence }) => occurrence.from < (next ?? Infinity)),
    ];
    const noted = [...gaps.map((gap) => `Incomplete: ${gap}`), ...doubts, ...notesOn(passed)];
    const notes =
      isRoomy || size === 0
        ? fitNotes(noted, Math.min(MOST_NOTES, budget / 3))
        : gaps.slice(0, 1).map(() => 'Incomplete');
    const shown = events
      .slice(0, size)
      .map((event) => (event.title.length > titleRoom ? { ...event, title: shorten(event.title, titleRoom) } : event));
    let lastDay = '';
    const lines = shown.map(({ id, title, allDay }, index) => {
      const one = ahead[index] as Listed;
      const day = allDay ? namedDate(one.occurrence.start.wall) : dayAt(one.occurrence.from, viewer);
      const heading = day === lastDay ? '' : `${day}\n`;
      lastDay = day;
      const remarks = isRoomy ? remarksOn(one, snapshot.calendars.length > 1) : '';
      return `${heading}${allDay ? allDayText(one.occurrence) : hoursOf(one.occurrence, viewer)} ${title || '(no title)'}${remarks} [${id}]`;
    });
    const body = [...lines, ...notes];
    const more = isRoomy
      ? `More follow. Call list_events again with cursor "${nextCursor}".`
      : `More: cursor "${nextCursor}"`;
    const text = [
      `${count(size, 'event')}, ${viewer.name}`,
      body.length > 0 && untrusted(body.join('\n'), 'exact'),
      nextCursor && more,
    ];
    return {
      data: { events: shown, nextCursor, notes: notes.length > 0 ? notes : undefined },
      text: text.filter(Boolean).join('\n'),
    };
  }

  // The last of `most` is never shown: it only says where the next page starts.
  for (let size = Math.min(ahead.length, most - given - 1); ;) {
    const reply = page(size);
    const used = Math.max(reply.text.length, JSON.stringify(reply.data).length);
    if (used <= budget || size === 0) return reply;
    if (size === 1) return page(1, Math.max(1, (events[0]?.title.length ?? 0) - (used - budget)));
    size = Math.max(1, Math.min(size - 1, Math.floor((size * budget) / used)));
  }
}
