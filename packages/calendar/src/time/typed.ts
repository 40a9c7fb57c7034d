// Times as a caller types them.
import { InvalidInput, LimitExceeded, shorten } from '@plugboard/core';
import { DAY, HOUR, isoWall, MINUTE, buildWall, YEAR } from './wall.ts';
import { findInstants, rfc3339, toInstant, type Zone } from './zones.ts';

const MOST_YEARS = 200;
export const LONGEST_RANGE = MOST_YEARS * YEAR;

const TYPED =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(Z|[+-](?:[01]\d)(?::?[0-5]\d)?)?)?$/i;

export interface TypedTime {
  wall: number;
  instant: number;
  isDate: boolean;
  /** Set when the zone's clocks skip this time or show it twice. */
  doubt?: string;
}

/** Instants, from `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

export function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /^([+-])(\d\d):?(\d\d)?(\d\d)?/.exec(text) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000);
}

function describeAmbiguity(wall: number, zone: Zone): string | undefined {
  const instants = findInstants(zone, wall);
  if (instants.length === 1) return undefined;
  const typed = isoWall(wall).slice(0, 'yyyy-mm-ddThh:mm'.length);
  return instants.length === 0
    ? `${typed} does not exist in ${zone.name}: the clocks skip it, to ${rfc3339(zone, toInstant(zone, wall))}.`
    : `${typed} exists twice in ${zone.name}: ${instants.map((instant) => rfc3339(zone, instant)).join(' and ')}.`;
}

export function readTime(argument: string, text: string, zone: Zone): TypedTime {
  const match = TYPED.exec(text.trim());
  const [, year, month, day, hour, minute = '00', second = '00', offset] = match ?? [];
  const wall = match ? buildWall(Number(`${year}${month}${day}`), Number(`${hour ?? 0}${minute}${second}`)) : undefined;
  if (!match || wall === undefined) {
    throw new InvalidInput(
      `${argument} "${shorten(text, 40)}" is not a real date or time. Write 2027-03-01, 2027-03-01T09:00 or 2027-03-01T09:00+01:00.`,
    );
  }
  if (offset) return { wall, instant: wall - parseOffset(offset), isDate: false };
  const isDate = hour === undefined;
  return { wall, instant: toInstant(zone, wall), isDate, doubt: isDate ? undefined : describeAmbiguity(wall, zone) };
}

/** The end is exclusive, but one date given as both means that day. */
export function readRange(start: string, end: string, zone: Zone): Span & { doubts: string[] } {
  const [first, last] = [readTime('start', start, zone), readTime('end', end, zone)];
  const isOneDay = last.isDate && first.wall >= last.wall && first.wall < last.wall + DAY;
  const to = isOneDay ? toInstant(zone, last.wall + DAY) : last.instant;
  if (to <= first.instant) throw new InvalidInput(`end (${end}) must be after start (${start}).`);
  if (to - first.instant > LONGEST_RANGE)
    throw new LimitExceeded(`A range can span ${MOST_YEARS} years at most. Ask for a shorter one.`);
  const doubts = [first, last].flatMap(({ doubt, instant }) =>
    doubt ? `${doubt} Read as ${rfc3339(zone, instant)}.` : [],
  );
  return { from: first.instant, to, doubts };
}
