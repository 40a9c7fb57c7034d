import { expandRule } from '../recurrence/expand.ts';
import { parseRule, WEEKDAYS } from '../recurrence/rule.ts';
import { compactWall, dayOfMonth, isoOffset, monthOfYear, timeOfDay, weekday, YEAR } from '../time/wall.ts';
import type { IanaZone } from '../time/zones.ts';
import { Component, property } from '../ical/component.ts';

const YEARS_WRITTEN = 50;
/** Fewer changes than this could follow a yearly rule by chance. */
const FEWEST_FOR_A_RULE = 10;

/** The yearly rule that gives exactly these times, if there is one. */
function findYearlyRule(walls: number[]): string | undefined {
  const first = walls[0] as number;
  const day = WEEKDAYS[weekday(first)];
  const earliest = Math.min(...walls.map(dayOfMonth));
  const week = Array.from({ length: 7 }, (_, index) => earliest + index).filter((date) => date <= 31);
  return [`-1${day}`, `${Math.ceil(earliest / 7)}${day}`, `${day};BYMONTHDAY=${week.join(',')}`]
    .map((days) => `FREQ=YEARLY;BYMONTH=${monthOfYear(first)};BYDAY=${days}`)
    .find((rule) => {
      const slots = expandRule(parseRule(rule), first, first, walls.at(-1) as number);
      return walls.every((wall) => slots.next().value === wall);
    });
}

function writeObservance(walls: number[], from: number, to: number, rule?: string): Component {
  const [first = '', ...rest] = walls.map(compactWall);
  return Component.create(to > from ? 'DAYLIGHT' : 'STANDARD', [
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
    const [from, to] = [zone.getOffset(at - 1), zone.getOffset(at)];
    const key = `${from} ${to} ${timeOfDay(at + from)}`;
    if (from !== to) kinds.set(key, { from, to, walls: [...(kinds.get(key)?.walls ?? []), at + from] });
  }
  const observances = [...kinds.values()].flatMap(({ from, to, walls }) => {
    const goesOn = (walls.at(-1) as number) > end - 2 * YEAR;
    for (let regular = 0; goesOn && regular < walls.length - FEWEST_FOR_A_RULE; regular++) {
      const rule = findYearlyRule(walls.slice(regular));
      const earlier = regular > 0 && rule ? [writeObservance(walls.slice(0, regular), from, to)] : [];
      if (rule) return [...earlier, writeObservance(walls.slice(regular), from, to, rule)];
    }
    return writeObservance(walls, from, to);
  });
  const initial = writeObservance([begin - timeOfDay(begin)], zone.getOffset(begin), zone.getOffset(begin));
  return Component.create('VTIMEZONE', [property('TZID', zone.name), initial, ...observances]);
}
