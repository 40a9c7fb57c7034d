// Zone rules come from the bundled IANA data, never from Node, whose copy goes stale.
import { didYouMean, InvalidInput, shorten } from '@plugboard/core';
import cldr from 'cldr-core/supplemental/windowsZones.json' with { type: 'json' };
import moment from 'moment-timezone';
import { DAY, firstAtLeast, isoOffset, isoWall, MINUTE } from './wall.ts';

export interface Zone {
  name: string;
  /** Milliseconds east of UTC. */
  offsetAt(instant: number): number;
}

export interface IanaZone extends Zone {
  /** The instants at which the offset may change, ending with Infinity. */
  changes: number[];
}

export const UTC: IanaZone = { name: 'UTC', offsetAt: () => 0, changes: [Infinity] };
export const ZONE_DATA_VERSION: string = moment.tz.dataVersion;

const WINDOWS_NAMES = new Map(
  cldr.supplemental.windowsZones.mapTimezones
    .filter(({ mapZone }) => mapZone._territory === '001')
    .map(({ mapZone }) => [mapZone._other.toLowerCase(), mapZone._type]),
);
const loaded = new Map<string, IanaZone>([['UTC', UTC]]);

export function ianaZone(name: string): IanaZone | undefined {
  const rules = /^[a-z][\w+/-]*$/i.test(name) && !(name.toLowerCase() in {}) ? moment.tz.zone(name) : null;
  if (!rules) return undefined;
  if (!loaded.has(rules.name)) {
    const offsets = rules.offsets.map((minutesWest) => Math.round(-minutesWest * 60) * 1000 + 0);
    // Most questions are about the same stretch between two changes as the last one.
    let [from, to, offset] = [0, 0, 0];
    const offsetAt = (instant: number): number => {
      if (instant >= from && instant < to) return offset;
      const index = firstAtLeast(rules.untils, instant + 1);
      from = rules.untils[index - 1] ?? -Infinity;
      to = rules.untils[index] as number;
      return (offset = offsets[index] as number);
    };
    loaded.set(rules.name, { name: rules.name, offsetAt, changes: rules.untils });
  }
  return loaded.get(rules.name);
}

export function windowsZone(name: string): IanaZone | undefined {
  return ianaZone(WINDOWS_NAMES.get(name.toLowerCase()) ?? '');
}

/** A zone that a person named. `source` is the argument or option that held it. */
export function requireZone(name: string, source = 'timezone'): IanaZone {
  const zone = ianaZone(name.trim().replaceAll(' ', '_')) ?? windowsZone(name.trim());
  // IANA's EST and MST have no summer time, but those who type them mean places that do.
  if (zone && zone.name !== 'EST' && zone.name !== 'MST') return zone;
  const problem = zone ? 'could mean several zones' : 'is not a known zone';
  const hint = zone || /\d/.test(name) ? '' : didYouMean(name, moment.tz.names());
  throw new InvalidInput(
    `${source} "${shorten(name, 60)}" ${problem}. Give an IANA name such as Europe/Berlin.${hint}`,
  );
}

export const toWall = (zone: Zone, instant: number): number => instant + zone.offsetAt(instant);

/** The instants at which a zone's clocks show this time: none in a gap, two when they go back. */
export function instantsAt(zone: Zone, wall: number): number[] {
  const first = wall - zone.offsetAt(wall - DAY);
  const second = wall - zone.offsetAt(wall + DAY);
  return first === second ? [first] : [first, second].filter((instant) => toWall(zone, instant) === wall);
}

/** As RFC 5545 reads it: the first of two, and with the earlier offset in a gap. */
export function toInstant(zone: Zone, wall: number): number {
  const before = zone.offsetAt(wall - DAY);
  const after = zone.offsetAt(wall + DAY);
  if (before === after || zone.offsetAt(wall - before) === before) return wall - before;
  return zone.offsetAt(wall - after) === after ? wall - after : wall - before;
}

export function rfc3339(zone: Zone, instant: number): string {
  const offset = Math.round(zone.offsetAt(instant) / MINUTE) * MINUTE;
  return isoWall(instant + offset) + isoOffset(offset);
}
