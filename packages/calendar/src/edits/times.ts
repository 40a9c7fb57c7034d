import { InvalidInput } from '@plugboard/core';
import { splitValues, measureLength, type SeriesPart, readPart } from '../events/part.ts';
import { type Component, property } from '../ical/component.ts';
import {
  findEnd,
  stampToInstant,
  type Length,
  readStamp,
  toMilliseconds,
  type Stamp,
  stampLike,
  formatStamp,
  withStamp,
  type Zones,
} from '../ical/stamp.ts';
import { withParameters } from '../ical/text.ts';
import { readTime, type TypedTime } from '../time/typed.ts';
import { DAY } from '../time/wall.ts';
import { UTC, type Zone } from '../time/zones.ts';

export type Times = Pick<SeriesPart, 'start' | 'length'>;

/** New times as typed, and the zone that they are read in. */
export interface TypedTimes {
  start?: string;
  end?: string;
  viewer: Zone;
  /** The caller named the zone, so the event moves to it. */
  isZoneNamed: boolean;
  /** A rule will be read against the new start. */
  repeats?: boolean;
}

const OUTLOOK_ALL_DAY = ['X-MICROSOFT-CDO-ALLDAYEVENT', 'X-MICROSOFT-MSNCALENDAR-ALLDAYEVENT'];

export const isSameLength = (a: Length, b: Length): boolean => toMilliseconds(a) === toMilliseconds(b);

/** Where X-WR-TIMEZONE is set, a series written in UTC would follow that zone, so UTC is named outright. */
export function createStamp(zone: Zone, zones: Zones): Stamp {
  return zone === UTC && !zones.home
    ? { wall: 0, form: 'utc', zone }
    : { wall: 0, form: 'local', zone, tzid: zone.name };
}

function readUnambiguousTime(argument: string, text: string, zone: Zone): TypedTime {
  const time = readTime(argument, text, zone);
  if (time.doubt) throw new InvalidInput(`${argument} ${time.doubt} Give the time that you mean, with its offset.`);
  return time;
}

/** What is not given comes from `current`. A new start is written the way `like` is. */
export function resolveTimes(typed: TypedTimes, zones: Zones, current?: Times, like = current?.start): Times {
  const { viewer } = typed;
  let start = current?.start as Stamp;
  if (typed.start !== undefined) {
    const { wall, instant, isDate } = readUnambiguousTime('start', typed.start, viewer);
    const form = like && like.form !== 'date' && !typed.isZoneNamed ? like : createStamp(viewer, zones);
    start = isDate ? { wall, form: 'date' } : stampLike(form, instant, viewer);
    if (typed.repeats && !isDate && start.zone !== form.zone)
      throw new InvalidInput(
        'The clocks show that start twice, and a series can only have the first. Give another time.',
      );
  }
  const isAllDay = start.form === 'date';
  if (typed.end === undefined) {
    if (current && isAllDay === (current.start.form === 'date')) return { start, length: current.length };
    if (!isAllDay) throw new InvalidInput('Give end as well, to turn an all-day event into one with times.');
    return { start, length: { days: 1, exact: 0 } };
  }
  const end = readUnambiguousTime('end', typed.end, viewer);
  if (end.isDate !== isAllDay)
    throw new InvalidInput('start and end must both be dates, for an all-day event, or both have times.');
  const length = isAllDay
    ? { days: (end.wall - start.wall) / DAY || 1, exact: 0 }
    : { days: 0, exact: end.instant - stampToInstant(start, viewer) };
  if (toMilliseconds(length) < 0) throw new InvalidInput(`end (${typed.end}) is before the start. Give a later one.`);
  return { start, length };
}

/** Keeps the event's own way of giving its end: a DURATION, nothing, or a DTEND in another zone. */
export function setTimes(event: Component, { start, length }: Times, zones: Zones): void {
  const old = event.get('DTSTART') && readPart(event, zones);
  const closing = event.get('DTEND');
  event.set(withStamp(event.get('DTSTART') ?? property('DTSTART', ''), start));
  const isAllDay = start.form === 'date';
  if (old && isAllDay !== (old.start.form === 'date')) {
    for (const name of OUTLOOK_ALL_DAY) event.setIfPresent(property(name, isAllDay ? 'TRUE' : 'FALSE'));
  }
  const isSound = old?.warnings.length === 0 && isAllDay === (old.start.form === 'date');
  if (isSound && !closing && isSameLength(old.length, length)) return;
  event.remove('DURATION');
  if (toMilliseconds(length) === 0) return event.remove('DTEND');
  const oldEnd = isSound && closing?.value.trim() ? readStamp(closing, zones) : undefined;
  const form = oldEnd?.zone && oldEnd.tzid !== old?.start.tzid && start.zone ? oldEnd : start;
  const end = isAllDay ? { ...start, wall: start.wall + length.days * DAY } : stampLike(form, findEnd(start, length));
  event.set(withStamp(closing ?? property('DTEND', ''), end));
}

/** Changes or drops each date of the EXDATE and RDATE lines. A line whose dates all stay is left as written. */
export function mapDates(event: Component, zones: Zones, change: (stamp: Stamp) => Stamp | undefined): void {
  for (const line of [...event.all('EXDATE'), ...event.all('RDATE')]) {
    const items = splitValues(line).flatMap((text) => {
      const [opening, closing] = text.split('/');
      const old = readStamp(line, zones, opening);
      const stamp = change(old);
      if (!stamp) return [];
      if (stamp === old) return { text };
      if (!closing || stamp.form === 'date') return { stamp, text: formatStamp(stamp) };
      const period = /P/i.test(closing)
        ? closing
        : `PT${toMilliseconds(measureLength(old, readStamp(line, zones, closing))) / 1000}S`;
      return { stamp, text: `${formatStamp(stamp)}/${period}` };
    });
    const value = items.map(({ text }) => text).join(',');
    const moved = items.find(({ stamp }) => stamp)?.stamp;
    const head = moved ? withParameters(withStamp(line, moved), value.includes('/') ? { VALUE: 'PERIOD' } : {}) : line;
    event.replace(line, value ? { ...head, value } : undefined);
  }
}
