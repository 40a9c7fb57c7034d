import { count, shorten, visibleProse } from '@plugboard/core';
import type { Occurrence } from '../events/occurrences.ts';
import type { Span } from '../time/typed.ts';
import { clock, DAY, midnight, namedDate } from '../time/wall.ts';
import { instantsAt, rfc3339, toWall, type Zone } from '../time/zones.ts';

const PLAIN_LINE = /^(?! )(?!.* {2})[ -~]*(?<! )$/;

/** Stored text on one line, so that it cannot pass for a line of ours. */
export function oneLine(text: string, most: number): string {
  if (text.length <= most && PLAIN_LINE.test(text)) return text;
  return shorten(
    visibleProse(text.slice(0, most * 4))
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    most,
  );
}

export const quoted = (text: string, most = 200): string => JSON.stringify(shorten(text, most));

/** A time that the clocks show twice carries its offset. */
function clockAt(instant: number, zone: Zone): string {
  const wall = toWall(zone, instant);
  return clock(wall) + (instantsAt(zone, wall).length > 1 ? `(UTC${rfc3339(zone, instant).slice(-6)})` : '');
}

export const dayAt = (instant: number, zone: Zone): string => namedDate(toWall(zone, instant));

export function hoursOf({ from, to }: Span, zone: Zone): string {
  if (to === from) return clockAt(from, zone);
  const isOneDay = midnight(toWall(zone, from)) === midnight(toWall(zone, to));
  return `${clockAt(from, zone)}${isOneDay ? '-' : ` to ${dayAt(to, zone)} `}${clockAt(to, zone)}`;
}

export const spanText = (span: Span, zone: Zone): string => `${dayAt(span.from, zone)} ${hoursOf(span, zone)}`;

export function allDayText({ start, length }: Pick<Occurrence, 'start' | 'length'>): string {
  return length.days > 1 ? `all day through ${namedDate(start.wall + (length.days - 1) * DAY)}` : 'all day';
}

/** With weekday and zone, and in the event's own zone too where that shows another time. */
export function whenText(occurrence: Occurrence, viewer: Zone): string {
  const { form, wall, zone } = occurrence.start;
  if (form === 'date') return `${namedDate(wall)} ${allDayText(occurrence)}`;
  const seen = `${spanText(occurrence, viewer)} ${viewer.name}`;
  if (!zone) return `${seen} (floating: the same on every clock)`;
  return zone === viewer ? seen : `${seen} (${spanText(occurrence, zone)} ${oneLine(zone.name, 60)})`;
}

/** As many notes as fit in `room`, and a count of the rest. */
export function fitNotes(notes: string[], room: number): string[] {
  const distinct = [...new Set(notes)];
  const rest = (left: number): string => `${count(left, 'more note')}: see list_calendars`;
  const kept: string[] = [];
  for (const [index, note] of distinct.entries()) {
    const left = distinct.length - index - 1;
    const space = room - (left > 0 ? rest(left).length : 0);
    if (index > 0 && space < Math.min(note.length, 300)) return [...kept, rest(left + 1)];
    kept.push(oneLine(note, Math.max(20, Math.min(300, space))));
    room -= (kept.at(-1) as string).length + 1;
  }
  return kept;
}
