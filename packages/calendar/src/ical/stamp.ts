import { InvalidInput, shorten } from '@plugboard/core';
import { compactWall, DAY, HOUR, MINUTE, SECOND, wallFrom } from '../time/wall.ts';
import { toInstant, toWall, UTC, type Zone } from '../time/zones.ts';
import type { Property } from './component.ts';
import { parameterOf, withParameters } from './text.ts';

/** A date or time, and the way it is written. Without a zone it floats: it is the same on every clock. */
export interface Stamp {
  wall: number;
  form: 'date' | 'local' | 'utc';
  zone?: Zone;
  tzid?: string;
}

/** Days follow the clock across a change of offset. The rest is elapsed time. */
export interface Length {
  days: number;
  exact: number;
}

/** The zones of one document. `home` is its X-WR-TIMEZONE. */
export interface Zones {
  home?: Zone;
  find(tzid: string): Zone | undefined;
}

const STAMP = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?(Z)?|Z)?$/i;
const DURATION = /^([+-])?P(?=.)(?:(\d+)W)?(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/i;
const LONGEST_DAYS = 1_000_000;

export function parseStamp(text: string): Stamp | undefined {
  const match = STAMP.exec(text.trim());
  const wall = match ? wallFrom(match) : undefined;
  if (!match || wall === undefined) return undefined;
  const form = match[7] ? 'utc' : match[4] ? 'local' : 'date';
  return { wall, form, zone: match[7] ? UTC : undefined, tzid: undefined };
}

/** The value decides between date and time, since many programs leave out `VALUE=DATE`. */
export function readStamp(line: Property, zones: Zones, text = line.value): Stamp {
  const stamp = parseStamp(text);
  if (!stamp) throw new InvalidInput(`its ${line.name} "${shorten(text, 30)}" is not a date or time`);
  if (stamp.form !== 'local') return stamp;
  stamp.tzid = parameterOf(line, 'TZID');
  stamp.zone = (stamp.tzid ? zones.find(stamp.tzid) : undefined) ?? zones.home;
  return stamp;
}

/** Another time, written the same way. */
export const withWall = ({ form, zone, tzid }: Stamp, wall: number): Stamp => ({ wall, form, zone, tzid });

export function parseDuration(text: string): Length | undefined {
  const match = DURATION.exec(text.trim());
  if (!match) return undefined;
  const sign = match[1] === '-' ? -1 : 1;
  const [weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0] = match.slice(2).map((part) => Number(part ?? 0));
  const length = {
    days: sign * (weeks * 7 + days),
    exact: sign * (hours * HOUR + minutes * MINUTE + seconds * SECOND),
  };
  return Math.abs(roughly(length)) < LONGEST_DAYS * DAY ? length : undefined;
}

export const roughly = ({ days, exact }: Length): number => days * DAY + exact;

/** `viewer` is the zone in which dates and floating times are read. */
export const instantOf = ({ zone, wall }: Stamp, viewer: Zone = UTC): number => toInstant(zone ?? viewer, wall);

export function endOf(start: Stamp, { days, exact }: Length, viewer: Zone = UTC): number {
  return toInstant(start.zone ?? viewer, start.wall + days * DAY) + exact;
}

/** An instant, written the way `like` is; or in UTC, for the second of two times that `like`'s clock shows alike. */
export function stampLike(like: Stamp, instant: number, viewer: Zone = UTC): Stamp {
  const stamp = { ...like, wall: toWall(like.zone ?? viewer, instant) };
  return !like.zone || instantOf(stamp) === instant ? stamp : { wall: instant, form: 'utc', zone: UTC };
}

export function stampText(stamp: Stamp): string {
  if (stamp.form === 'utc') return `${compactWall(instantOf(stamp))}Z`;
  return compactWall(stamp.wall).slice(0, stamp.form === 'date' ? 8 : undefined);
}

/** `line` holding this stamp. Parameters that are not about its form stay. */
export function withStamp(line: Property, stamp: Stamp): Property {
  const VALUE = stamp.form === 'date' ? 'DATE' : parameterOf(line, 'VALUE') === 'DATE-TIME' ? 'DATE-TIME' : undefined;
  return withParameters({ ...line, value: stampText(stamp) }, { VALUE, TZID: stamp.tzid });
}
