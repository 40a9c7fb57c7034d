import { count, fitLines, LimitExceeded, shorten, untrusted } from '@plugboard/core';
import { calendarNamed, collect, isBusy, narrowed } from '../agenda/collect.ts';
import { remainder, USUAL_HOURS, workingSpans } from '../agenda/free.ts';
import { LIMITS } from '../limits.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import { readRange, type Span } from '../time/typed.ts';
import { DAY, HOUR, MINUTE } from '../time/wall.ts';
import { requireZone, rfc3339, type Zone } from '../time/zones.ts';
import { dayAt, fitNotes, hoursOf, spanText } from './wording.ts';

export interface FreeRequest {
  start: string;
  end: string;
  minutes: number;
  bufferMinutes?: number;
  hours?: string;
  calendars?: string[];
  people?: { calendar: string; timezone?: string; hours?: string }[];
}

const MOST_BUSY = LIMITS.occurrences * 5;
const ROOMY = 600;

function busyIn(snapshot: Snapshot, range: Span, viewer: Zone, buffer: number): { spans: Span[]; gaps: string[] } {
  const query = { from: range.from - buffer, to: range.to + buffer, viewer, most: MOST_BUSY };
  const { listed, gaps } = collect(snapshot, {
    ...query,
    accepts: (part, calendar) => isBusy(part, calendar) && part.length.days + part.length.exact > 0,
  });
  if (listed.length === MOST_BUSY)
    throw new LimitExceeded(`That range holds over ${MOST_BUSY} occurrences. Ask for a shorter one.`);
  const unplaced = collect(snapshot, {
    ...query,
    from: query.from - DAY,
    to: query.to + DAY,
    accepts: (part, calendar) => part.hasUnknownZone && isBusy(part, calendar),
  }).listed.map(
    ({ calendar, occurrence: { part } }) =>
      `${calendar.name}: "${shorten(part.title, 40)}": ${part.oddities.join('; ')}`,
  );
  return {
    gaps: [...gaps, ...unplaced],
    spans: listed.map(({ occurrence: { from, to } }) => ({ from: from - buffer, to: to + buffer })),
  };
}

/** What the user declined still keeps another person busy. */
function asTheirs(calendar: Calendar): Snapshot {
  return { calendars: [{ ...calendar, addresses: [calendar.name.toLowerCase()] }], failures: [] };
}

export function freeSlotsText(snapshot: Snapshot, request: FreeRequest, viewer: Zone, budget: number): string {
  const { minutes, bufferMinutes = 0 } = request;
  const hours = request.hours || USUAL_HOURS;
  const { doubts, ...range } = readRange(request.start, request.end, viewer);
  if (range.to - range.from > LIMITS.freeSlotDays * DAY + HOUR)
    throw new LimitExceeded(`Search at most ${LIMITS.freeSlotDays} days at a time.`);
  const people = (request.people ?? []).map((person) => ({
    name: person.calendar,
    calendar: calendarNamed(snapshot, person.calendar),
    zone: person.timezone ? requireZone(person.timezone) : viewer,
    hours: person.hours || hours,
  }));
  const own = narrowed(snapshot, request.calendars);
  const theirs = people.flatMap(({ calendar }) => calendar ?? []);
  const everyone = [{ zone: viewer, hours }, ...people];
  const busy = [
    busyIn(
      { ...own, calendars: own.calendars.filter((calendar) => !theirs.includes(calendar)) },
      range,
      viewer,
      bufferMinutes * MINUTE,
    ),
    ...people.map(({ name, calendar, zone }) =>
      calendar
        ? busyIn(asTheirs(calendar), range, zone, bufferMinutes * MINUTE)
        : { spans: [], gaps: [`${shorten(name, 60)} has no readable calendar here`] },
    ),
  ];
  const offDuty = everyone.flatMap((person) => remainder(range, workingSpans(person.hours, person.zone, range)));
  const free = remainder(range, [...offDuty, ...busy.flatMap(({ spans }) => spans)]).filter(
    ({ from, to }) => to - from >= minutes * MINUTE,
  );
  const unknown = busy.flatMap(({ gaps }) => gaps.map((gap) => `Unknown: ${gap}`));

  const isRoomy = budget >= ROOMY;
  const terms = isRoomy ? ` of ${minutes} minutes or more, within ${shorten(hours, 80)}` : '';
  const heading = [
    unknown.length > 0
      ? `No time is known to be free. ${count(free.length, 'unconfirmed window')}${terms}, ${viewer.name}`
      : `${count(free.length, 'free window')}${terms}, ${viewer.name}`,
    ...(isRoomy ? doubts.slice(0, 1) : []),
    ...(unknown.length > 0 && (isRoomy || free.length === 0)
      ? [untrusted(fitNotes(unknown, budget / 4).join('\n'), 'exact')]
      : []),
  ].join('\n');
  const otherZones = isRoomy ? [...new Set(people.map(({ zone }) => zone))].filter((zone) => zone !== viewer) : [];
  const lines = free.map((span) => {
    const elsewhere = otherZones.map(
      (zone) => ` | ${dayAt(span.from, zone).slice(0, 3)} ${hoursOf(span, zone)} ${zone.name}`,
    );
    return spanText(span, viewer) + elsewhere.join('');
  });
  const more = (shown: number): string =>
    `${free.length - shown} more: use start ${rfc3339(viewer, free[shown]?.from ?? range.to)}`;
  return `${heading}\n${fitLines(lines, budget - heading.length - 1, more).text}`.trimEnd();
}
