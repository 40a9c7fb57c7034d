import { stampToInstant, type Length, toMilliseconds, type Stamp, stampLike, withWall } from '../ical/stamp.ts';
import { findCountEnd, expandRule } from '../recurrence/expand.ts';
import type { Rule } from '../recurrence/rule.ts';
import type { Span } from '../time/typed.ts';
import { DAY, HOUR, midnight, SECOND, timeOfDay } from '../time/wall.ts';
import { toWall, UTC } from '../time/zones.ts';
import type { SeriesPart } from './part.ts';

/** A place in a series before any override. `key` is its instant, with dates and floating times taken as UTC. */
export interface Slot {
  key: number;
  stamp: Stamp;
  length?: Length;
}

/** More than a wall time and its instant can differ by, in any two zones. */
export const MARGIN = 3 * DAY;
/** Local midnight at UTC+14 is this time on the day before, in UTC. */
const EARLIEST_EVE = 10 * HOUR;

const isUnbounded = ({ coversFuture, added }: SeriesPart): boolean => coversFuture || added.length > 0;
const findLatestEnd = (part: SeriesPart, lastStart: number): number =>
  isUnbounded(part) ? Infinity : lastStart + toMilliseconds(part.length) + MARGIN;
const pickNewer = (old: SeriesPart | undefined, next: SeriesPart): SeriesPart =>
  old && old.sequence > next.sequence ? old : next;

/** The parts that share a UID. An event that does not repeat is a series of one. */
export class Series {
  readonly uid: string;
  readonly parts: SeriesPart[];
  readonly master: SeriesPart | undefined;
  /** The start that its rules and exceptions are read against. */
  readonly baseStart: Stamp;
  readonly repeats: boolean;
  /** Instants between which all its occurrences lie, with room to spare. */
  readonly earliest: number = Infinity;
  readonly latest: number = -Infinity;
  #overrides?: Map<number, SeriesPart>;
  #listed?: Slot[];
  #excluded?: { keys: Set<number>; days: Set<number> };

  constructor(uid: string, parts: SeriesPart[]) {
    this.uid = uid;
    this.parts = parts;
    this.master = parts.filter((part) => !part.recurrenceId).reduce<SeriesPart | undefined>(pickNewer, undefined);
    this.baseStart = this.master?.start ?? (parts[0]?.recurrenceId as Stamp);
    this.repeats = parts.some((part) => part.recurrenceId || part.rules.length > 0 || part.added.length > 0);
    for (const part of parts) {
      const last = part.rules.reduce((most, { until }) => Math.max(most, until?.wall ?? Infinity), part.start.wall);
      this.earliest = Math.min(this.earliest, isUnbounded(part) ? -Infinity : part.start.wall - MARGIN);
      this.latest = Math.max(this.latest, findLatestEnd(part, last));
    }
  }

  /** Whether all its occurrences are over before a span. Unlike `latest`, this works out where a COUNT ends. */
  endsBefore({ from, to }: Span): boolean {
    return this.parts.every((part) => {
      let last = part.start.wall;
      for (const rule of part.rules) last = Math.max(last, rule.until?.wall ?? findCountEnd(rule, part.start.wall, to));
      return findLatestEnd(part, last) < from;
    });
  }

  /** The original text of all its parts. */
  get source(): string {
    return this.parts.map(({ source }) => source).join('');
  }

  /** The slot that an EXDATE, RDATE or RECURRENCE-ID means, however it is written. */
  resolveSlot(stamp: Stamp): Slot {
    const { baseStart } = this;
    let meant = withWall(baseStart, stamp.wall);
    if (baseStart.form === 'date') {
      // Exchange names a day by its local midnight in UTC, which east of Greenwich is the day before.
      const isEve = stamp.form === 'utc' && timeOfDay(stamp.wall) > EARLIEST_EVE;
      meant.wall = midnight(stamp.wall) + (isEve ? DAY : 0);
    } else if (stamp.form === 'date') meant.wall += timeOfDay(baseStart.wall);
    else if (stamp.zone && baseStart.zone && stamp.zone !== baseStart.zone)
      meant = stampLike(baseStart, stampToInstant(stamp));
    return { key: stampToInstant(meant), stamp: meant };
  }

  get overrides(): Map<number, SeriesPart> {
    if (this.#overrides) return this.#overrides;
    const overrides = new Map<number, SeriesPart>();
    for (const part of this.parts) {
      if (!part.recurrenceId) continue;
      const slot = this.resolveSlot(part.recurrenceId);
      // Thunderbird leaves behind overrides that carry an earlier version of the rule.
      const isStale = part.rules.length > 0 && part.sequence < (this.master?.sequence ?? 0) && !this.findSlot(slot.key);
      if (!isStale && !this.excludes(slot)) overrides.set(slot.key, pickNewer(overrides.get(slot.key), part));
    }
    this.#overrides = overrides;
    return overrides;
  }

  excludes({ key, stamp }: Slot): boolean {
    if (!this.master) return false;
    const { excluded, exclusionRules } = this.master;
    if (excluded.length + exclusionRules.length === 0) return false;
    this.#excluded ??= {
      keys: new Set(excluded.map((one) => this.resolveSlot(one).key)),
      days: new Set(excluded.filter(({ form }) => form === 'date').map(({ wall }) => wall)),
    };
    if (this.#excluded.keys.has(key) || this.#excluded.days.has(midnight(stamp.wall))) return true;
    return exclusionRules.some((rule) => !this.listWalls(rule, stamp.wall, stamp.wall).next().done);
  }

  /** The last wall time that a rule's UNTIL allows. A date includes its day, but beside a start in UTC it is midnight. */
  lastWall({ until }: Rule): number {
    if (!until) return Infinity;
    if (until.form === 'date') return until.wall + (this.baseStart.zone === UTC ? 0 : DAY - SECOND);
    return until.zone && this.baseStart.zone ? toWall(this.baseStart.zone, until.wall) : until.wall;
  }

  listWalls(rule: Rule, from: number, to: number): Generator<number> {
    return expandRule(rule, this.baseStart.wall, from, Math.min(to, this.lastWall(rule)));
  }

  /** Lists of the slots with keys from `from` to `to`, each in order: the start and added dates, then each rule's. */
  slotLists(from: number, to: number): Iterable<Slot>[] {
    const { master } = this;
    if (!master) return [];
    this.#listed ??= [
      this.resolveSlot(master.start),
      ...master.added.map(({ stamp, length }) => ({ ...this.resolveSlot(stamp), length })),
    ].sort((a, b) => a.key - b.key);
    const listed = this.#listed.filter(({ key }) => key >= from && key <= to);
    return [listed, ...master.rules.map((rule) => this.#ruleSlots(rule, from, to))];
  }

  findSlot(key: number): Slot | undefined {
    return this.slotLists(key, key).flatMap((slots) => [...slots])[0];
  }

  *#ruleSlots(rule: Rule, from: number, to: number): Generator<Slot> {
    const zone = this.baseStart.zone ?? UTC;
    const first = Math.max(from, this.baseStart.wall - 2 * DAY);
    if (first > to) return;
    const isDate = this.baseStart.form === 'date';
    const firstWall = first + Math.min(zone.getOffset(first - DAY), zone.getOffset(first + DAY));
    const lastWall = to + Math.max(zone.getOffset(to - DAY), zone.getOffset(to + DAY));
    for (const wall of this.listWalls(rule, firstWall, lastWall)) {
      const stamp = withWall(this.baseStart, isDate ? midnight(wall) : wall);
      const key = stampToInstant(stamp);
      if (key >= from && key <= to) yield { key, stamp };
    }
  }
}
