// Ways to take one occurrence, or all from one on, out of a series.
import { randomUUID } from 'node:crypto';
import { InvalidInput } from '@plugboard/core';
import { type Occurrence, findOccurrence } from '../events/occurrences.ts';
import type { SeriesPart } from '../events/part.ts';
import type { Series, Slot } from '../events/series.ts';
import { type Component, type Property, property } from '../ical/component.ts';
import { stampToInstant, type Stamp, withStamp } from '../ical/stamp.ts';
import { withParameters } from '../ical/text.ts';
import { countBefore } from '../recurrence/expand.ts';
import { withRuleParts } from '../recurrence/rule.ts';
import { LONGEST_RANGE } from '../time/typed.ts';
import { SECOND } from '../time/wall.ts';
import { toWall, UTC } from '../time/zones.ts';
import { Draft } from './draft.ts';
import { listRuleLines, formatUntil } from './rules.ts';
import { mapDates, setTimes } from './times.ts';

export const RECURRENCE_LINES = ['RRULE', 'RDATE', 'EXDATE', 'EXRULE'];

const findWall = (series: Series, key: number): number =>
  series.findSlot(key)?.stamp.wall ?? toWall(series.baseStart.zone ?? UTC, key);

function findFirstSlot(series: Series, from: number, to: number, accepts: (slot: Slot) => boolean): Slot | undefined {
  const firsts = series.slotLists(from, to).flatMap((slots) => {
    for (const slot of slots) if (!series.excludes(slot) && accepts(slot)) return [slot];
    return [];
  });
  return firsts.sort((a, b) => a.key - b.key)[0];
}

export function hasEarlier(series: Series, key: number): boolean {
  return (
    [...series.overrides.keys()].some((other) => other < key) ||
    findFirstSlot(series, -Infinity, key - 1, () => true) !== undefined
  );
}

function addOverride(draft: Draft, series: Series, key: number, part: SeriesPart, range?: string): Component {
  const { start, length } = findOccurrence(series, key, UTC) as Occurrence;
  return draft.addCopy(draft.getComponent(part), (event) => {
    event.remove(...RECURRENCE_LINES, 'RECURRENCE-ID');
    event.add(
      withParameters(withStamp(property('RECURRENCE-ID', ''), series.findSlot(key)?.stamp as Stamp), { RANGE: range }),
    );
    setTimes(event, { start, length }, draft.zones);
  });
}

/** If an override with RANGE=THISANDFUTURE governs the occurrences from `key` on, gives the first of them its own copy. */
function carryRange(draft: Draft, key: number): void {
  const series = draft.read();
  if (!series.parts.some(({ coversFuture }) => coversFuture)) return;
  const next = findFirstSlot(series, key, key + LONGEST_RANGE, (slot) => !series.overrides.has(slot.key));
  const part = next && findOccurrence(series, next.key, UTC)?.part;
  if (next && part?.coversFuture && series.resolveSlot(part.recurrenceId as Stamp).key < key)
    addOverride(draft, series, next.key, part, 'THISANDFUTURE');
}

/** The component that describes this occurrence and no other, made if need be. */
export function isolate(draft: Draft, key: number): Component {
  if (draft.read().overrides.get(key)?.coversFuture) carryRange(draft, key + 1);
  const series = draft.read();
  const own = series.overrides.get(key);
  if (!own) return addOverride(draft, series, key, (findOccurrence(series, key, UTC) as Occurrence).part);
  const event = draft.getComponent(own);
  event.set(withParameters(event.get('RECURRENCE-ID') as Property, { RANGE: undefined }));
  return event;
}

export function exclude(draft: Draft, key: number): void {
  const series = draft.read();
  const slot = series.findSlot(key);
  if (series.overrides.has(key)) draft.remove(isolate(draft, key));
  if (series.master && slot) draft.getComponent(series.master).add(withStamp(property('EXDATE', ''), slot.stamp));
}

/** Ends the series just before `key`. */
export function truncate(draft: Draft, key: number): void {
  const series = draft.read();
  for (const [other, part] of series.overrides) if (other >= key) draft.remove(draft.getComponent(part));
  if (!series.master) return;
  const event = draft.getComponent(series.master);
  const wall = findWall(series, key);
  mapDates(event, draft.zones, (stamp) => (series.resolveSlot(stamp).key < key ? stamp : undefined));
  for (const [index, line] of listRuleLines(event).entries()) {
    const rule = series.master.rules[index];
    if (!rule || series.listWalls(rule, wall, wall + LONGEST_RANGE).next().done) continue;
    const before = countBefore(rule, series.baseStart.wall, wall);
    const ending = rule.count
      ? { COUNT: before, UNTIL: undefined }
      : { UNTIL: formatUntil(series.baseStart, wall - SECOND) };
    event.replace(line, before > 0 ? { ...line, value: withRuleParts(line.value, ending) } : undefined);
  }
  if (stampToInstant(series.baseStart) >= key) event.add(withStamp(property('EXDATE', ''), series.baseStart));
}

/** Moves the occurrences from `key` on into a new series, with their exceptions. */
export function split(draft: Draft, key: number): Draft {
  carryRange(draft, key);
  const series = draft.read();
  const master = series.master as SeriesPart;
  const [rule, ...others] = [...master.rules, ...master.exclusionRules];
  if (others.length > 0 || master.exclusionRules.length > 0)
    throw new InvalidInput(
      'A series with several rules cannot be split. Use scope "this" or "all", or delete the following ones and create a new series.',
    );
  const event = draft.getComponent(master).clone();
  const wall = findWall(series, key);
  const [next] = rule ? series.listWalls(rule, wall, wall + LONGEST_RANGE) : [];
  const [line] = listRuleLines(event);
  if (line && next === undefined) event.replace(line, undefined);
  else if (line && rule?.count)
    event.replace(line, {
      ...line,
      value: withRuleParts(line.value, { COUNT: rule.count - countBefore(rule, series.baseStart.wall, wall) }),
    });
  mapDates(event, draft.zones, (stamp) => (series.resolveSlot(stamp).key >= key ? stamp : undefined));
  if (stampToInstant(series.baseStart) < key)
    setTimes(event, { start: { ...series.baseStart, wall: next ?? wall }, length: master.length }, draft.zones);
  const exceptions = [...series.overrides].flatMap(([other, part]) =>
    other >= key ? draft.getComponent(part).clone() : [],
  );
  const tail = new Draft('', [event, ...exceptions], draft.zones);
  tail.rename(randomUUID());
  truncate(draft, key);
  return tail;
}
