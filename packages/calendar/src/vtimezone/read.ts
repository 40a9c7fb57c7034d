// Which zone a TZID means.
import { expandRule } from '../recurrence/expand.ts';
import { parseRule } from '../recurrence/rule.ts';
import { parseOffset } from '../time/typed.ts';
import { firstAtLeast, YEAR } from '../time/wall.ts';
import { findIanaZone, findWindowsZone } from '../time/zone-rules.ts';
import type { Zone } from '../time/zones.ts';
import { Component } from '../ical/component.ts';
import { parseStamp, type Zones } from '../ical/stamp.ts';
import { readParameter, readText } from '../ical/text.ts';

const MOST_CHANGES = 20_000;
const MOST_KEPT = 200;

/** By the text of their definitions, which every event on a CalDAV server repeats. */
const defined = new Map<string, Zone | undefined>();

/** A zone that only the file defines. Its changes are worked out as far ahead as they are asked for. */
function readDefinedZone(name: string, definition: Component): Zone | undefined {
  const observances = definition.children('STANDARD', 'DAYLIGHT').flatMap((observance) => {
    const start = parseStamp(observance.get('DTSTART')?.value ?? '')?.wall;
    if (start === undefined) return [];
    const [from = 0, to = 0] = ['TZOFFSETFROM', 'TZOFFSETTO'].map((key) =>
      parseOffset(readText(observance.get(key)).trim()),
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
        for (const wall of expandRule(rule, start, start, Math.min(until, last))) {
          if (walls.length >= MOST_CHANGES) break;
          walls.push(wall);
        }
      }
      return walls.map((wall) => ({ at: wall - from, from, to }));
    });
    changes.sort((a, b) => a.at - b.at);
    instants = changes.map(({ at }) => at);
    offsets = [changes[0]?.from ?? 0, ...changes.map(({ to }) => to)];
  };
  return {
    name,
    getOffset(instant) {
      if (instant + YEAR > horizon) extend(instant + 100 * YEAR);
      return offsets[firstAtLeast(instants, instant + 1)] as number;
    },
  };
}

function findDefinedZone(name: string, text: string): Zone | undefined {
  if (defined.size > MOST_KEPT) defined.clear();
  // A copy, as a slice would keep its whole document in memory.
  const copy = structuredClone(text);
  if (!defined.has(copy)) defined.set(copy, readDefinedZone(structuredClone(name), Component.parse(copy)));
  return defined.get(text);
}

/** Apple names a fixed offset like GMT+0200. */
function readOffsetZone(name: string): Zone | undefined {
  const text = /^(?:GMT|UTC)([+-][01]\d:?[0-5]\d)$/.exec(name)?.[1];
  if (!text) return undefined;
  const offset = parseOffset(text);
  if (!defined.has(name)) defined.set(name, { name, getOffset: () => offset });
  return defined.get(name);
}

/** A well-known name beats the file's own definition, which is often out of date. Abbreviations are not well known. */
export function readZones(definitions: Map<string, string>, home: string): Zones {
  const byParameters = new Map<string, ReturnType<Zones['lookUp']>>();
  const resolve = (tzid: string): Zone | undefined => {
    const steps = tzid.trim().split('/');
    // Some programs put a path of their own before a name such as America/Argentina/Salta or Europe/Berlin.
    const byPath =
      steps.length > 1 && [3, 2].map((length) => findIanaZone(steps.slice(-length).join('/'))).find(Boolean);
    const text = definitions.get(tzid);
    return (
      byPath ||
      findWindowsZone(tzid.trim()) ||
      (text && findDefinedZone(tzid, text)) ||
      findIanaZone(tzid.trim()) ||
      readOffsetZone(tzid.trim())
    );
  };
  const lookUp: Zones['lookUp'] = (line) => {
    let named = byParameters.get(line.parameters);
    if (named) return named;
    const tzid = readParameter(line, 'TZID');
    named = { tzid, zone: tzid ? resolve(tzid) : undefined };
    byParameters.set(line.parameters, named);
    return named;
  };
  return { lookUp, home: findIanaZone(home) ?? findWindowsZone(home) };
}
