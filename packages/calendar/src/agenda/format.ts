// How times and other people's text read in an agenda or a preview.
import { count, oneLine, shorten } from '@plugboard/core';
import type { Occurrence } from '../events/occurrences.ts';
import type { Span } from '../time/typed.ts';
import { clock, DAY, isoOffset, midnight, namedDate } from '../time/wall.ts';
import { findInstants, toWall, type Zone } from '../time/zones.ts';

const MOST_NOTES = 20;
const LONGEST_NOTE = 300;

export const quote = (text: string, length = 200): string => JSON.stringify(shorten(text, length));

export const formatDay = (instant: number, zone: Zone): string => namedDate(toWall(zone, instant));

export const formatOffset = (instant: number, zone: Zone): string => `(UTC${isoOffset(zone.getOffset(instant))})`;

/** A time that the clocks show twice carries its offset. */
function formatClock(instant: number, zone: Zone): string {
  const wall = toWall(zone, instant);
  return clock(wall) + (findInstants(zone, wall).length > 1 ? formatOffset(instant, zone) : '');
}

export function formatHours({ from, to }: Span, zone: Zone): string {
  if (to === from) return formatClock(from, zone);
  const isOneDay = midnight(toWall(zone, from)) === midnight(toWall(zone, to));
  const separator = isOneDay ? '-' : ` to ${formatDay(to, zone)} `;
  return formatClock(from, zone) + separator + formatClock(to, zone);
}

export const formatSpan = (span: Span, zone: Zone): string =>
  `${formatDay(span.from, zone)} ${formatHours(span, zone)}`;

export function formatAllDay({ start, length }: Pick<Occurrence, 'start' | 'length'>): string {
  return length.days > 1 ? `all day through ${namedDate(start.wall + (length.days - 1) * DAY)}` : 'all day';
}

export function formatDayAndTime(occurrence: Pick<Occurrence, 'start' | 'length'> & Span, viewer: Zone): string {
  const { form, wall } = occurrence.start;
  return form === 'date' ? `${namedDate(wall)} ${formatAllDay(occurrence)}` : formatSpan(occurrence, viewer);
}

/** With weekday and zone, and in the event's own zone too where that is another. */
export function formatWhen(occurrence: Occurrence, viewer: Zone): string {
  const { form, zone } = occurrence.start;
  const time = formatDayAndTime(occurrence, viewer);
  if (form === 'date') return time;
  if (!zone) return `${time} ${viewer.name} (floating: the same on every clock)`;
  if (zone === viewer) return `${time} ${viewer.name}`;
  return `${time} ${viewer.name} (${formatSpan(occurrence, zone)} ${oneLine(zone.name, 60)})`;
}

/** Each note once and on one line. A badly broken calendar has too many to repeat in every reply. */
export function formatNotes(notes: string[]): string[] {
  const distinct = [...new Set(notes)];
  const lines = distinct.slice(0, MOST_NOTES).map((note) => oneLine(note, LONGEST_NOTE));
  const others = distinct.length - lines.length;
  return others > 0 ? [...lines, `${count(others, 'more note')}: see list_calendars`] : lines;
}
