import { instantOf, type Length, roughly, type Stamp, stampLike, withWall } from '../ical/stamp.ts';
import { countedEnd, slotsOf } from '../recurrence/expand.ts';
import type { Rule } from '../recurrence/rule.ts';
import type { Span } from '../time/typed.ts';
import { DAY, HOUR, midnight, SECOND, timeOfDay } from '../time/wall.ts';
import { toWall, UTC } from '../time/zones.ts';
import type { Part } from './part.ts';

/** A place in a series before any override. `key` is its instant, with dates and floating times taken as UTC. */
export interface Slot {
  key: number;
  stamp: Stamp;
  length?: Length;
}

/** More than a wall time and its instant can differ by, in any two zones. */
export const MARGIN = 3 * DAY;

const isOpen = ({ coversFuture, added }: Part): boolean => coversFuture || added.length > 0;
const latestOf = (part: Part, lastStart: number): number =>
  isOpen(part) ? Infinity : lastStart + roughly(part.length) + MARGIN;
const newest = (old: Part | undefined, next: Part): Part => (old && old.sequence > next.sequence ? old : next);

/** The parts that share a UID. An event that does not repeat is a series of one. */
export class Series {
  readonly uid: string;
  readonly parts: Part[];
  readonly master: Part | undefined;
  /** The start that its rules and exceptions are read against. */
  readonly frame: Stamp;
  readonly repeats: boolean;
  /** Instants between which all its occurrences lie, with room to spare. */
  readonly earliest: number = Infinity;
  readonly latest: number = -Infinity;
  #overrides?: Map<number, Part>;
  #listed?: Slot[];
  #excluded?: { keys: Set<number>; days: Set<number> };

  constructor(uid: string, parts: Part[]) {
    this.uid = uid;
    this.parts = parts;
    this.master = parts.filter((part) => !part.recurrenceId).reduce<Part | undefined>(newest, undefined);
    this.frame = this.master?.start ?? (parts[0]?.recurrenceId as Stamp);
    this.repeats = parts.some((part) => part.recurrenceId || part.rules.length > 0 || part.added.length > 0);
    for (const part of parts) {
      const last = part.rules.reduce((most, { until }) => Math.max(most, until?.wall ?? Infinity), part.start.wall);
      this.earliest = Math.min(this.earliest, isOpen(part) ? -Infinity : part.start.wall - MARGIN);
      this.latest = Math.max(this.latest, latestOf(part, last));
    }
  }

  /** Whether all its occurrences are over before a span. Unlike `latest`, this works out where a COUNT ends. */
  endsBefore({ from, to }: Span): boolean {
    return this.parts.every((part) => {
      let last = part.start.wall;
      for (const rule of part.rules) last = Math.max(last, rule.until?.wall ?? countedEnd(rule, part.start.wall, to));
      return latestOf(part, last) < from;
    });
  }

  /** The original text of all its parts. */
  get source(): string {
    return this.parts.map(({ source }) => source).join('');
  }

  /** The slot that an EXDATE, RDATE or RECURRENCE-ID means, however it is written. */
  slotOf(stamp: Stamp): Slot {
    const { frame } = this;
    let meant = withWall(frame, stamp.wall);
    if (frame.form === 'date') {
      // Exchange names a day by its local midnight in UTC, which east of Greenwich is the day before.
      const isEve = stamp.form === 'utc' && timeOfDay(stamp.wall) > 10 * HOUR;
      meant.wall = midnight(stamp.wall) + (isEve ? DAY : 0);
    } else if (stamp.form === 'date') meant.wall += timeOfDay(frame.wall);
    else if (stamp.zone && frame.zone && stamp.zone !== frame.zone) meant = stampLike(frame, instantOf(stamp));
    return { key: instantOf(meant), stamp: meant };
  }

  get overrides(): Map<number, Part> {
    if (this.#overrides) return this.#overrides;
    const overrides = (this.#overrides = new Map<number, Part>());
    for (const part of this.parts) {
      if (!part.recurrenceId) continue;
      const slot = this.slotOf(part.recurrenceId);
      // Thunderbird leaves behind overrides that carry an earlier version of the rule.
      const isStale = part.rules.length > 0 && part.sequence < (this.master?.sequence ?? 0) && !this.slotAt(slot.key);
      if (!isStale && !this.excludes(slot)) overrides.set(slot.key, newest(overrides.get(slot.key), part));
    }
    return overrides;
  }

  excludes({ key, stamp }: Slot): boolean {
    if (!this.master) return false;
    const { excluded, exclusionRules } = this.master;
    if (excluded.length + exclusionRules.length === 0) return false;
    this.#excluded ??= {
      keys: new Set(excluded.map((one) => this.slotOf(one).key)),
      days: new Set(excluded.filter(({ form }) => form === 'date').map(({ wall }) => wall)),
    };
    if (this.#excluded.keys.has(key) || this.#excluded.days.has(midnight(stamp.wall))) return true;
    return exclusionRules.some((rule) => !this.wallsOf(rule, stamp.wall, stamp.wall).next().done);
  }

  /** The last wall time that a rule's UNTIL allows. A date includes its day, but beside a start in UTC it is midnight. */
  lastWall({ until }: Rule): number {
    if (!until) return Infinity;
    if (until.form === 'date') return until.wall + (this.frame.zone === UTC ? 0 : DAY - SECOND);
    return until.zone && this.frame.zone ? toWall(this.frame.zone, until.wall) : until.wall;
  }

  wallsOf(rule: Rule, from: number, to: number): Generator<number> {
    return slotsOf(rule, this.frame.wall, from, Math.min(to, this.lastWall(rule)));
  }

  /** Lists of the slots with keys from `from` to `to`, each in order: the start and added dates, then each rule's. */
  slotLists(from: number, to: number): Iterable<Slot>[] {
    const { master } = this;
    if (!master) return [];
    this.#listed ??= [
      this.slotOf(master.start),
      ...master.added.map(({ stamp, length }) => ({ ...this.slotOf(stamp), length })),
    ].sort((a, b) => a.key - b.key);
    const listed = this.#listed.filter(({ key }) => key >= from && key <= to);
    return [listed, ...master.rules.map((rule) => this.#ruleSlots(rule, from, to))];
  }

  slotAt(key: number): Slot | undefined {
    return this.slotLists(key, key).flatMap((slots) => [...slots])[0];
  }

  *#ruleSlots(rule: Rule, from: number, to: number): Generator<Slot> {
    const zone = this.frame.zone ?? UTC;
    const first = Math.max(from, this.frame.wall - 2 * DAY);
    if (first > to) return;
    const isDate = this.frame.form === 'date';
    const firstWall = first + Math.min(zone.offsetAt(first - DAY), zone.offsetAt(first + DAY));
    const lastWall = to + Math.max(zone.offsetAt(to - DAY), zone.offsetAt(to + DAY));
    for (const wall of this.wallsOf(rule, firstWall, lastWall)) {
      const stamp = withWall(this.frame, isDate ? midnight(wall) : wall);
      const key = instantOf(stamp);
      if (key >= from && key <= to) yield { key, stamp };
    }
  }
}
