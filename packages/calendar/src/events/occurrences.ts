import { LimitExceeded } from '@plugboard/core';
import { LIMITS } from '../limits.ts';
import { endOf, instantOf, type Length, roughly, type Stamp } from '../ical/stamp.ts';
import type { Span } from '../time/typed.ts';
import { HOUR, YEAR } from '../time/wall.ts';
import { toWall, UTC, type Zone } from '../time/zones.ts';
import type { Part } from './part.ts';
import { MARGIN, type Series, type Slot } from './series.ts';

/** `from` and `to` are its real start and end, with dates and floating times placed in the viewer's zone. */
export interface Occurrence extends Span {
  series: Series;
  part: Part;
  key: number;
  start: Stamp;
  length: Length;
}

export interface Query extends Span {
  viewer: Zone;
  /** Leaves out what starts earlier, even if it reaches into the span. */
  startsFrom?: number;
  accepts?(part: Part): boolean;
  /** Only the earliest so many are wanted. */
  most: number;
}

/** A run of keys that one part describes: the master, or an override with RANGE=THISANDFUTURE. */
interface Stretch extends Span {
  part: Part;
  shift: number;
}

function placed(series: Series, part: Part, key: number, start: Stamp, length: Length, viewer: Zone): Occurrence {
  return { series, part, key, start, length, from: instantOf(start, viewer), to: endOf(start, length, viewer) };
}

const overlaps = (event: Span, { from, to }: Span): boolean =>
  event.from < to && (event.to > from || event.from >= from);

function stretchesOf(series: Series): Stretch[] {
  const stretches: Stretch[] = series.master ? [{ part: series.master, shift: 0, from: -Infinity, to: Infinity }] : [];
  if (!series.parts.some(({ coversFuture }) => coversFuture)) return stretches;
  const ranged = [...series.overrides].filter(([, part]) => part.coversFuture).sort(([a], [b]) => a - b);
  for (const [key, part] of series.master ? ranged : []) {
    (stretches.at(-1) as Stretch).to = key - 1;
    const shift = series.slotOf(part.start).stamp.wall - series.slotOf(part.recurrenceId as Stamp).stamp.wall;
    stretches.push({ part, shift, from: key, to: Infinity });
  }
  return stretches;
}

function fromSlot(series: Series, { part, shift }: Stretch, { key, stamp, length }: Slot, viewer: Zone): Occurrence {
  return placed(
    series,
    part,
    key,
    shift ? { ...stamp, wall: stamp.wall + shift } : stamp,
    length ?? part.length,
    viewer,
  );
}

function addStretch(found: Map<number, Occurrence>, series: Series, stretch: Stretch, query: Query): void {
  const { viewer, startsFrom = -Infinity } = query;
  const { part, shift } = stretch;
  const longest = (series.master?.added ?? []).reduce(
    (most, { length }) => Math.max(most, length ? roughly(length) : 0),
    roughly(part.length),
  );
  const clock = series.frame.zone ? UTC : viewer;
  const slack = shift || part.length.days || !series.frame.zone ? 2 * HOUR : 0;
  const from = Math.max(stretch.from, toWall(clock, Math.max(query.from - longest, startsFrom)) - shift - slack);
  const to = Math.min(stretch.to, toWall(clock, query.to) - shift + slack);
  for (const slots of series.slotLists(from, to)) {
    let [taken, skipped] = [0, 0];
    for (const slot of slots) {
      if (series.overrides.has(slot.key) || series.excludes(slot)) {
        if (++skipped > LIMITS.occurrences * 10)
          throw new LimitExceeded('it excludes too many occurrences to work through');
        continue;
      }
      const occurrence = fromSlot(series, stretch, slot, viewer);
      if (occurrence.from < startsFrom || !overlaps(occurrence, query)) continue;
      if (!found.has(slot.key)) found.set(slot.key, occurrence);
      if (++taken >= query.most) break;
    }
  }
}

/** The occurrences that touch a span, earliest first. */
export function occurrencesOf(series: Series, query: Query): Occurrence[] {
  const { master } = series;
  const { viewer, startsFrom = -Infinity, accepts = () => true } = query;
  const isWanted = (one: Occurrence): boolean => one.from >= startsFrom && overlaps(one, query) && accepts(one.part);
  if (master && !series.repeats) {
    const { start, length } = master;
    const key = instantOf(start);
    return series.excludes({ key, stamp: start })
      ? []
      : [placed(series, master, key, start, length, viewer)].filter(isWanted);
  }
  const found = new Map<number, Occurrence>();
  for (const stretch of stretchesOf(series)) if (accepts(stretch.part)) addStretch(found, series, stretch, query);
  for (const [key, part] of series.overrides) {
    if (part.start.wall + roughly(part.length) + MARGIN < query.from || part.start.wall - MARGIN > query.to) continue;
    const occurrence = placed(series, part, key, part.start, part.length, viewer);
    if (isWanted(occurrence)) found.set(key, occurrence);
  }
  return [...found.values()].sort((a, b) => a.from - b.from).slice(0, query.most);
}

export function occurrenceAt(series: Series, key: number, viewer: Zone): Occurrence | undefined {
  const override = series.overrides.get(key);
  if (override) return placed(series, override, key, override.start, override.length, viewer);
  const slot = series.slotAt(key);
  const stretch = stretchesOf(series).findLast(({ from }) => from <= key);
  return slot && stretch && !series.excludes(slot) ? fromSlot(series, stretch, slot, viewer) : undefined;
}

/** A series from its beginning, as far as the limits allow. */
export function allOccurrences(series: Series, viewer: Zone, most: number = LIMITS.occurrences): Occurrence[] {
  const reach = LIMITS.rangeYears * YEAR;
  return occurrencesOf(series, { from: series.frame.wall - reach, to: series.frame.wall + reach, viewer, most });
}

export const isEndless = ({ master }: Series): boolean =>
  master?.rules.some(({ count, until }) => !count && !until) ?? false;
