import { DAY, isoOffset, isoWall, MINUTE } from './wall.ts';

export interface Zone {
  name: string;
  /** Milliseconds east of UTC. */
  getOffset(instant: number): number;
}

export interface IanaZone extends Zone {
  /** The instants at which the offset may change, ending with Infinity. */
  changes: number[];
}

export const UTC: IanaZone = { name: 'UTC', getOffset: () => 0, changes: [Infinity] };

export const toWall = (zone: Zone, instant: number): number => instant + zone.getOffset(instant);

/** The instants at which a zone's clocks show this time: none in a gap, two when they go back. */
export function findInstants(zone: Zone, wall: number): number[] {
  const first = wall - zone.getOffset(wall - DAY);
  const second = wall - zone.getOffset(wall + DAY);
  return first === second ? [first] : [first, second].filter((instant) => toWall(zone, instant) === wall);
}

/** As RFC 5545 reads it: the first of two, and with the earlier offset in a gap. */
export function toInstant(zone: Zone, wall: number): number {
  const before = zone.getOffset(wall - DAY);
  const after = zone.getOffset(wall + DAY);
  if (before === after || zone.getOffset(wall - before) === before) return wall - before;
  return zone.getOffset(wall - after) === after ? wall - after : wall - before;
}

export function rfc3339(zone: Zone, instant: number): string {
  const offset = Math.round(zone.getOffset(instant) / MINUTE) * MINUTE;
  return isoWall(instant + offset) + isoOffset(offset);
}
