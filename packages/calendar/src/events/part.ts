import { InvalidInput, shorten } from '@plugboard/core';
import type { Component, Property } from '../ical/component.ts';
import {
  findEnd,
  stampToInstant,
  type Length,
  parseDuration,
  readStamp,
  toMilliseconds,
  type Stamp,
  stampLike,
  type Zones,
} from '../ical/stamp.ts';
import { readAddress, readParameter, readText, readKeyword } from '../ical/text.ts';
import { parseRule, type Rule } from '../recurrence/rule.ts';
import { DAY, isoDate, timeOfDay } from '../time/wall.ts';
import { UTC } from '../time/zones.ts';

/** What is needed of one VEVENT to place it in an agenda. It is a series' master, or an override of one occurrence. */
export interface SeriesPart {
  /** Its original text. */
  source: string;
  /** Where that begins in its document. */
  offset: number;
  title: string;
  location: string;
  status: string;
  isTransparent: boolean;
  declinedBy: readonly string[];
  sequence: number;
  start: Stamp;
  length: Length;
  rules: readonly Rule[];
  exclusionRules: readonly Rule[];
  added: readonly { stamp: Stamp; length?: Length }[];
  excluded: readonly Stamp[];
  recurrenceId?: Stamp;
  /** RANGE=THISANDFUTURE. */
  coversFuture: boolean;
  /** Its times are a guess. */
  hasUnknownZone: boolean;
  /** What was wrong with it, and how it was read. */
  warnings: string[];
}

export const splitValues = ({ value }: Property): string[] => value.split(',').filter((item) => item.trim());

/** Outlook may say so only in its own property. */
export function isTransparent(event: Component): boolean {
  const line = event.get('TRANSP');
  return line ? readKeyword(line) === 'TRANSPARENT' : readKeyword(event.get('X-MICROSOFT-CDO-BUSYSTATUS')) === 'FREE';
}

export function measureLength(start: Stamp, end: Stamp): Length {
  if (start.form === 'date') return { days: Math.ceil((end.wall - start.wall) / DAY), exact: 0 };
  return { days: 0, exact: stampToInstant(end, start.zone) - stampToInstant(start, end.zone) };
}

function readTimes(event: Component, zones: Zones, warnings: string[]): Pick<SeriesPart, 'start' | 'length'> {
  const opening = event.get('DTSTART') ?? event.get('RECURRENCE-ID');
  if (!opening) throw new InvalidInput('it has no DTSTART');
  let start = readStamp(opening, zones);
  const closing = event.get('DTEND');
  const duration = event.get('DURATION');
  let length: Length | undefined = { days: 0, exact: 0 };
  if (closing?.value.trim()) {
    const end = readStamp(closing, zones);
    if ((start.form === 'date') !== (end.form === 'date')) warnings.push('it mixes a date with a time');
    if (start.form === 'date' && timeOfDay(end.wall) > 0) start = { ...end, wall: start.wall };
    length = measureLength(start, end);
  } else if (duration) {
    length = parseDuration(duration.value);
    if (!length) throw new InvalidInput(`its DURATION "${shorten(duration.value, 30)}" is invalid`);
    if (start.form === 'date' && length.exact % DAY !== 0) warnings.push('it mixes a date with a length in hours');
  }
  if (start.form === 'date') length = { days: Math.ceil(toMilliseconds(length) / DAY), exact: 0 };
  if (toMilliseconds(length) < 0) {
    warnings.push('it ends before it starts, so the two were swapped');
    start = stampLike(start, findEnd(start, length));
    length = { days: Math.abs(length.days), exact: Math.abs(length.exact) };
  }
  if (start.form === 'date' && length.days === 0) {
    if (closing) warnings.push('it ends on the date it starts, so it is shown as one day');
    length = { days: 1, exact: 0 };
  }
  return { start, length };
}

function readAdded(line: Property, zones: Zones): SeriesPart['added'] {
  return splitValues(line).map((item) => {
    const [opening, closing] = item.split('/');
    const stamp = readStamp(line, zones, opening);
    return {
      stamp,
      length: closing ? (parseDuration(closing) ?? measureLength(stamp, readStamp(line, zones, closing))) : undefined,
    };
  });
}

function readRules(event: Component, name: string, start: Stamp, warnings: string[]): readonly Rule[] {
  return event.collect(name, ({ value }) => {
    if (!value.trim()) {
      warnings.push('its rule is empty');
      return [];
    }
    const rule = parseRule(value, (warning) => warnings.push(warning));
    if (rule.until && rule.until.wall + DAY <= start.wall)
      warnings.push('its rule ends before it starts, so it does not repeat');
    else if (rule.until?.form === 'date' && start.zone === UTC)
      warnings.push(`its rule ends on ${isoDate(rule.until.wall)} with no time, which is read as 00:00 UTC`);
    return start.form === 'date' ? [{ ...rule, BYHOUR: undefined, BYMINUTE: undefined, BYSECOND: undefined }] : [rule];
  });
}

function findUnknownZone(line: Property | undefined, zones: Zones): string | undefined {
  if (!line?.value.includes('T') || line.value.endsWith('Z')) return undefined;
  const { tzid, zone } = zones.lookUp(line);
  return zone ? undefined : tzid || undefined;
}

/** Throws `InvalidInput` if the event cannot be placed in time. */
export function readPart(event: Component, zones: Zones, source = '', offset = 0): SeriesPart {
  const warnings: string[] = [];
  const { start, length } = readTimes(event, zones, warnings);
  const unknownZone = findUnknownZone(event.get('DTSTART'), zones) ?? findUnknownZone(event.get('DTEND'), zones);
  if (unknownZone) warnings.push(`its zone "${shorten(unknownZone, 40)}" is unknown, so its times are read as local`);
  const id = event.get('RECURRENCE-ID');
  // Google writes a series in UTC and means it to follow the clocks of X-WR-TIMEZONE.
  const followsHome = start.form === 'utc' && zones.home && event.get('RRULE')?.value.trim();
  const baseStart = followsHome ? stampLike({ ...start, zone: zones.home }, start.wall) : start;
  return {
    source,
    offset,
    title: readText(event.get('SUMMARY')),
    location: readText(event.get('LOCATION')),
    status: readKeyword(event.get('STATUS')),
    isTransparent: isTransparent(event),
    declinedBy: event.collect('ATTENDEE', (line) =>
      /;PARTSTAT="?DECLINED/i.test(line.parameters) ? [readAddress(line)] : [],
    ),
    sequence: Number(event.get('SEQUENCE')?.value) || 0,
    start: baseStart,
    length,
    rules: readRules(event, 'RRULE', baseStart, warnings),
    exclusionRules: readRules(event, 'EXRULE', baseStart, warnings),
    added: event.collect('RDATE', (line) => readAdded(line, zones)),
    excluded: event.collect('EXDATE', (line) => splitValues(line).map((item) => readStamp(line, zones, item))),
    recurrenceId: id && readStamp(id, zones),
    coversFuture: id !== undefined && readParameter(id, 'RANGE')?.toUpperCase() === 'THISANDFUTURE',
    hasUnknownZone: unknownZone !== undefined,
    warnings,
  };
}
