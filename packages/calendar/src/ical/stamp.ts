import { InvalidInput, shorten } from '@plugboard/core';
import { compactWall, DAY, HOUR, MINUTE, SECOND, buildWall } from '../time/wall.ts';
import { toInstant, toWall, UTC, type Zone } from '../time/zones.ts';
import type { Component, Property } from './component.ts';
import { readParameter, withParameters } from './text.ts';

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
  /** A line's TZID, and the zone that it means if that is known. */
  lookUp(line: Property): Pick<Stamp, 'tzid' | 'zone'>;
}

const STAMP = /^\d{8}(?:T\d{6}Z?)?$/;
const LOOSE_STAMP = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?(Z)?|Z)?$/i;
const DURATION = /^([+-])?P(?=.)(?:(\d+)W)?(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/i;
const LONGEST_DAYS = 1_000_000;

/** Some programs add dashes and colons, or leave out the seconds. */
function tidyStamp(text: string): string | undefined {
  const [, year, month, day, hour, minute, second = '00', utc = ''] = LOOSE_STAMP.exec(text.trim()) ?? [];
  return year && `${year}${month}${day}${hour ? `T${hour}${minute}${second}${utc}` : ''}`;
}

export function parseStamp(written: string): Stamp | undefined {
  const text = STAMP.test(written) ? written : tidyStamp(written);
  if (!text) return undefined;
  const wall = buildWall(Number(text.slice(0, 8)), Number(text.slice(9, 15)));
  if (wall === undefined) return undefined;
  if (text.endsWith('Z')) return { wall, form: 'utc', zone: UTC, tzid: undefined };
  return { wall, form: text.includes('T') ? 'local' : 'date', zone: undefined, tzid: undefined };
}

/** The value decides between date and time, since many programs leave out `VALUE=DATE`. */
export function readStamp(line: Property, zones: Zones, text = line.value): Stamp {
  const stamp = parseStamp(text);
  if (!stamp) throw new InvalidInput(`its ${line.name} "${shorten(text, 30)}" is not a date or time`);
  if (stamp.form !== 'local') return stamp;
  const { tzid, zone } = zones.lookUp(line);
  stamp.tzid = tzid;
  stamp.zone = zone ?? zones.home;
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
  return Math.abs(toMilliseconds(length)) < LONGEST_DAYS * DAY ? length : undefined;
}

export const toMilliseconds = ({ days, exact }: Length): number => days * DAY + exact;

/** How long before the start an alarm goes off, if that is how it is set. */
export function readLeadMinutes(alarm: Component): number | undefined {
  const trigger = alarm.get('TRIGGER');
  const length = trigger && readParameter(trigger, 'RELATED') !== 'END' ? parseDuration(trigger.value) : undefined;
  return length && 0 - toMilliseconds(length) / MINUTE;
}

/** `viewer` is the zone in which dates and floating times are read. */
export const stampToInstant = ({ zone, wall }: Stamp, viewer: Zone = UTC): number => toInstant(zone ?? viewer, wall);

export function findEnd(start: Stamp, { days, exact }: Length, viewer: Zone = UTC): number {
  return toInstant(start.zone ?? viewer, start.wall + days * DAY) + exact;
}

/** An instant, written the way `like` is; or in UTC, for the second of two times that `like`'s clock shows alike. */
export function stampLike(like: Stamp, instant: number, viewer: Zone = UTC): Stamp {
  const stamp = { ...like, wall: toWall(like.zone ?? viewer, instant) };
  return !like.zone || stampToInstant(stamp) === instant ? stamp : { wall: instant, form: 'utc', zone: UTC };
}

export function formatStamp(stamp: Stamp): string {
  if (stamp.form === 'utc') return `${compactWall(stampToInstant(stamp))}Z`;
  return compactWall(stamp.wall).slice(0, stamp.form === 'date' ? 8 : undefined);
}

/** `line` holding this stamp. Parameters that are not about its form stay. */
export function withStamp(line: Property, stamp: Stamp): Property {
  const VALUE = stamp.form === 'date' ? 'DATE' : readParameter(line, 'VALUE') === 'DATE-TIME' ? 'DATE-TIME' : undefined;
  return withParameters({ ...line, value: formatStamp(stamp) }, { VALUE, TZID: stamp.tzid });
}
