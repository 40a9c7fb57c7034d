import { slotsOf } from '../recurrence/expand.ts';
import { parseRule, WEEKDAYS } from '../recurrence/rule.ts';
import { offsetFrom } from '../time/typed.ts';
import { compactWall, dayOfMonth, firstAtLeast, isoOffset, monthOf, timeOfDay, weekday, YEAR } from '../time/wall.ts';
import { type IanaZone, ianaZone, windowsZone, type Zone } from '../time/zones.ts';
import { Component, property } from './component.ts';
import { parseStamp, type Zones } from './stamp.ts';
import { textOf } from './text.ts';

const YEARS_WRITTEN = 50;
const MOST_CHANGES = 20_000;

/** A zone that only the file defines. Its changes are worked out as far ahead as they are asked for. */
function definedZone(name: string, definition: Component): Zone | undefined {
  const observances = definition.children('STANDARD', 'DAYLIGHT').flatMap((observance) => {
    const start = parseStamp(observance.get('DTSTART')?.value ?? '')?.wall;
    if (start === undefined) return [];
    const [from = 0, to = 0] = ['TZOFFSETFROM', 'TZOFFSETTO'].map((key) =>
      offsetFrom(textOf(observance.get(key)).trim()),
    );
    const dates = observance
      .all('RDATE')
      .flatMap(({ value }) => value.split(',').flatMap((text) => parseStamp(text)?.wall ?? []));
    return { start, from, to, dates, rules: observance.all('RRULE').map(({ value }) => parseRule(value)) };
  });
  if (observances.length === 0) return undefined;
  let horizon = -Infinity;
  let instants: number[] = [];
  let offsets: number[] = [];
  const extend = (until: number): void => {
    horizon = until;
    const changes = observances.flatMap(({ start, from, to, dates, rules }) => {
      const walls = [start, ...dates];
      for (const rule of rules) {
        const last = rule.until ? rule.until.wall + (rule.until.zone ? from : 0) : Infinity;
        for (const wall of slotsOf(rule, start, start, Math.min(until, last)))
          if (walls.push(wall) > MOST_CHANGES) break;
      }
      return walls.map((wall) => ({ at: wall - from, from, to }));
    });
    changes.sort((a, b) => a.at - b.at);
    instants = changes.map(({ at }) => at);
    offsets = [changes[0]?.from ?? 0, ...changes.map(({ to }) => to)];
  };
  return {
    name,
    offsetAt(instant) {
      if (instant + YEAR > horizon) extend(instant + 100 * YEAR);
      return offsets[firstAtLeast(instants, instant + 1)] as number;
    },
  };
}

/** A well-known name beats the file's own definition, which is often out of date. Abbreviations are not well known. */
export function zonesOf(definitions: Map<string, string>, home: string): Zones {
  const found = new Map<string, Zone | undefined>();
  const resolve = (tzid: string): Zone | undefined => {
    const steps = tzid.trim().split('/');
    const byPath = steps.length > 1 && [3, 2].map((length) => ianaZone(steps.slice(-length).join('/'))).find(Boolean);
    const text = definitions.get(tzid);
    return (
      byPath || windowsZone(tzid.trim()) || (text && definedZone(tzid, Component.parse(text))) || ianaZone(tzid.trim())
    );
  };
  const find = (tzid: string): Zone | undefined => {
    if (!found.has(tzid)) found.set(tzid, resolve(tzid));
    return found.get(tzid);
  };
  return { find, home: ianaZone(home) ?? windowsZone(home) };
}

/** The yearly rule that gives exactly these times, if there is one. */
function yearlyRule(walls: number[]): string | undefined {
  const first = walls[0] as number;
  const day = WEEKDAYS[weekday(first)];
  const earliest = Math.min(...walls.map(dayOfMonth));
  const week = Array.from({ length: 7 }, (_, index) => earliest + index).filter((date) => date <= 31);
  return [`-1${day}`, `${Math.ceil(earliest / 7)}${day}`, `${day};BYMONTHDAY=${week.join(',')}`]
    .map((days) => `FREQ=YEARLY;BYMONTH=${(monthOf(first) % 12) + 1};BYDAY=${days}`)
    .find((rule) => [...slotsOf(parseRule(rule), first, first, walls.at(-1) as number)].join() === walls.join());
}

function observanceOf(walls: number[], from: number, to: number, rule?: string): Component {
  const [first = '', ...rest] = walls.map(compactWall);
  return Component.of(to > from ? 'DAYLIGHT' : 'STANDARD', [
    property('DTSTART', first),
    property('TZOFFSETFROM', isoOffset(from).replace(':', '')),
    property('TZOFFSETTO', isoOffset(to).replace(':', '')),
    ...(rule ? [property('RRULE', rule)] : rest.map((date) => property('RDATE', date))),
  ]);
}

/** Defines a zone for other programs, from 1970 or the year before `since`. Later events in the file share it. */
export function writeZone(zone: IanaZone, since: number): Component {
  const begin = Math.min(0, since - YEAR);
  const end = Math.max(since, Date.now()) + YEARS_WRITTEN * YEAR;
  const kinds = new Map<string, { from: number; to: number; walls: number[] }>();
  for (const at of zone.changes.filter((change) => change > begin && change < end)) {
    const [from, to] = [zone.offsetAt(at - 1), zone.offsetAt(at)];
    const key = `${from} ${to} ${timeOfDay(at + from)}`;
    if (from !== to) kinds.set(key, { from, to, walls: [...(kinds.get(key)?.walls ?? []), at + from] });
  }
  const observances = [...kinds.values()].flatMap(({ from, to, walls }) => {
    const goesOn = (walls.at(-1) as number) > end - 2 * YEAR;
    for (let regular = 0; goesOn && regular < walls.length - 10; regular++) {
      const rule = yearlyRule(walls.slice(regular));
      const earlier = regular > 0 && rule ? [observanceOf(walls.slice(0, regular), from, to)] : [];
      if (rule) return [...earlier, observanceOf(walls.slice(regular), from, to, rule)];
    }
    return observanceOf(walls, from, to);
  });
  const initial = observanceOf([begin - timeOfDay(begin)], zone.offsetAt(begin), zone.offsetAt(begin));
  return Component.of('VTIMEZONE', [property('TZID', zone.name), initial, ...observances]);
}
