import { count, fitLines, Unavailable, untrusted, UNTRUSTED_OVERHEAD } from '@plugboard/core';
import { gapsIn } from '../agenda/collect.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { clock } from '../time/wall.ts';
import { rfc3339, toWall, type Zone, ZONE_DATA_VERSION } from '../time/zones.ts';
import { dayAt, oneLine } from './wording.ts';

function calendarLine({ name, origin, documents, save }: Calendar): string {
  const events = documents.reduce((total, { entries }) => total + entries.length, 0);
  return oneLine(`${name}: ${count(events, 'event')}, ${save ? 'writable' : 'read-only'}, ${origin}`, 400);
}

export function calendarsText(snapshot: Snapshot, viewer: Zone, budget: number, offset = 0): string {
  const now = Date.now();
  const heading = `Now: ${dayAt(now, viewer)} ${clock(toWall(viewer, now)).slice(0, 5)} ${viewer.name} (UTC${rfc3339(viewer, now).slice(-6)})`;
  const gaps = gapsIn(snapshot, { from: -Infinity, to: Infinity }).map((gap) => oneLine(`Incomplete: ${gap}`, 400));
  const lines = [...snapshot.calendars.map(calendarLine), ...gaps].slice(offset);
  if (lines.length === 0) return `${heading}\nNo calendars.`;
  const room = budget - heading.length - UNTRUSTED_OVERHEAD - 1;
  const { text } = fitLines(
    lines,
    room,
    (shown) => `${lines.length - shown} more: list_calendars with offset ${offset + shown}`,
  );
  return `${heading}\n${untrusted(text, 'exact')}`;
}

export function checkText({ calendars, failures }: Snapshot, viewer: Zone): string {
  if (failures.length > 0) throw new Unavailable(failures.join('\n'));
  const gaps = gapsIn({ calendars, failures }, { from: -Infinity, to: Infinity }).slice(0, 20);
  return [
    `${viewer.name}, with zone rules ${ZONE_DATA_VERSION}`,
    ...calendars.map(calendarLine),
    ...gaps.map((gap) => oneLine(gap, 400)),
  ].join('\n');
}
