import { LimitExceeded } from '@plugboard/core';
import { findEnd, stampToInstant, type Length, toMilliseconds, type Stamp } from '../ical/stamp.ts';
import { LONGEST_RANGE, type Span } from '../time/typed.ts';
import { HOUR } from '../time/wall.ts';
import { toWall, UTC, type Zone } from '../time/zones.ts';
import type { SeriesPart } from './part.ts';
import { MARGIN, type Series, type Slot } from './series.ts';

/** Occurrences of one series that are counted or compared. */
export const MOST_OCCURRENCES = 20_000;
const MOST_SKIPPED = 200_000;

/** `from` and `to` are its real start and end, with dates and floating times placed in the viewer's zone. */
export interface Occurrence extends Span {
  series: Series;
  part: SeriesPart;
  key: number;
  start: Stamp;
  length: Length;
}

export interface OccurrenceQuery extends Span {
  viewer: Zone;
  /** Leaves out what starts earlier, even if it reaches into the span. */
  startsFrom?: number;
  accepts?(part: SeriesPart): boolean;
  /** Only the earliest so many are wanted. */
  most: number;
}

/** A run of keys that one part describes: the master, or an override with RANGE=THISANDFUTURE. */
interface Stretch extends Span {
  part: SeriesPart;
  shift: number;
}

function placeOccurrence(
  series: Series,
  part: SeriesPart,
  key: number,
  start: Stamp,
  length: Length,
  viewer: Zone,
): Occurrence {
  return { series, part, key, start, length, from: stampToInstant(start, viewer), to: findEnd(start, length, viewer) };
}

const overlaps = (event: Span, { from, to }: Span): boolean =>
  event.from < to && (event.to > from || event.from >= from);

function listStretches(series: Series): Stretch[] {
  const stretches: Stretch[] = series.master ? [{ part: series.master, shift: 0, from: -Infinity, to: Infinity }] : [];
  if (!series.parts.some(({ coversFuture }) => coversFuture)) return stretches;
  const ranged = [...series.overrides].filter(([, part]) => part.coversFuture).sort(([a], [b]) => a - b);
  for (const [key, part] of series.master ? ranged : []) {
    (stretches.at(-1) as Stretch).to = key - 1;
    const shift = series.resolveSlot(part.start).stamp.wall - series.resolveSlot(part.recurrenceId as Stamp).stamp.wall;
    stretches.push({ part, shift, from: key, to: Infinity });
  }
  return stretches;
}

function placeSlot(series: Series, { part, shift }: Stretch, { key, stamp, length }: Slot, viewer: Zone): Occurrence {
  return placeOccurrence(
    series,
    part,
    key,
    shift ? { ...stamp, wall: stamp.wall + shift } : stamp,
    length ?? part.length,
    viewer,
  );
}

function addStretch(found: Map<number, Occurrence>, series: Series, stretch: Stretch, query: OccurrenceQuery): void {
  const { viewer, startsFrom = -Infinity } = query;
  const { part, shift } = stretch;
  const longest = (series.master?.added ?? []).reduce(
    (most, { length }) => Math.max(most, length ? toMilliseconds(length) : 0),
    toMilliseconds(part.length),
  );
  // Keys of dates and floating times are wall times. Days follow the clock, which may change within the slack.
  const clock = series.baseStart.zone ? UTC : viewer;
  const slack = shift || part.length.days || !series.baseStart.zone ? 2 * HOUR : 0;
  const from = Math.max(stretch.from, toWall(clock, Math.max(query.from - longest, startsFrom)) - shift - slack);
  const to = Math.min(stretch.to, toWall(clock, query.to) - shift + slack);
  for (const slots of series.slotLists(from, to)) {
    let taken = 0;
    let skipped = 0;
    for (const slot of slots) {
      if (series.overrides.has(slot.key) || series.excludes(slot)) {
        if (++skipped > MOST_SKIPPED) throw new LimitExceeded('it excludes too many occurrences to work through');
        continue;
      }
      const occurrence = placeSlot(series, stretch, slot, viewer);
      if (occurrence.from < startsFrom || !overlaps(occurrence, query)) continue;
      if (!found.has(slot.key)) found.set(slot.key, occurrence);
      if (++taken >= query.most) break;
    }
  }
}

/** The occurrences that touch a span, earliest first. */
export function listOccurrences(series: Series, query: OccurrenceQuery): Occurrence[] {
  const { master } = series;
  const { viewer, startsFrom = -Infinity, accepts = () => true } = query;
  const isWanted = (one: Occurrence): boolean => one.from >= startsFrom && overlaps(one, query) && accepts(one.part);
  if (master && !series.repeats) {
    const { start, length } = master;
    const key = stampToInstant(start);
    return series.excludes({ key, stamp: start })
      ? []
      : [placeOccurrence(series, master, key, start, length, viewer)].filter(isWanted);
  }
  const found = new Map<number, Occurrence>();
  for (const stretch of listStretches(series)) if (accepts(stretch.part)) addStretch(found, series, stretch, query);
  for (const [key, part] of series.overrides) {
    if (part.start.wall + toMilliseconds(part.length) + MARGIN < query.from || part.start.wall - MARGIN > query.to)
      continue;
    const occurrence = placeOccurrence(series, part, key, part.start, part.length, viewer);
    if (isWanted(occurrence)) found.set(key, occurrence);
  }
  return [...found.values()].sort((a, b) => a.from - b.from).slice(0, query.most);
}

export function findOccurrence(series: Series, key: number, viewer: Zone): Occurrence | undefined {
  const override = series.overrides.get(key);
  if (override) return placeOccurrence(series, override, key, override.start, override.length, viewer);
  const slot = series.findSlot(key);
  const stretch = listStretches(series).findLast(({ from }) => from <= key);
  return slot && stretch && !series.excludes(slot) ? placeSlot(series, stretch, slot, viewer) : undefined;
}

/** A series from its beginning, as far as the limits allow. */
export function listAllOccurrences(series: Series, viewer: Zone, most: number = MOST_OCCURRENCES): Occurrence[] {
  const { wall } = series.baseStart;
  return listOccurrences(series, { from: wall - LONGEST_RANGE, to: wall + LONGEST_RANGE, viewer, most });
}

export const isEndless = ({ master }: Series): boolean =>
  master?.rules.some(({ count, until }) => !count && !until) ?? false;
