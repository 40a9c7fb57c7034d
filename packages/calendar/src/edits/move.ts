// Changes the time or the rule of a whole series. Its exceptions go with it.
import { count } from '@plugboard/core';
import type { Occurrence } from '../events/occurrences.ts';
import type { SeriesPart } from '../events/part.ts';
import type { Series } from '../events/series.ts';
import { type Property, property } from '../ical/component.ts';
import { stampToInstant, type Length, type Stamp, withStamp, withWall } from '../ical/stamp.ts';
import { type Rule, withRuleParts } from '../recurrence/rule.ts';
import { LAST_WALL, midnight, timeOfDay, YEAR } from '../time/wall.ts';
import type { Draft } from './draft.ts';
import { moveRule, refuseToMove } from './move-rule.ts';
import { listRuleLines, readTypedRule, formatUntil } from './rules.ts';
import { isSameLength, mapDates, setTimes, type Times } from './times.ts';

type Move = (wall: number) => number;

const isAllDay = ({ form }: Stamp): boolean => form === 'date';

/** The latest wall time that a rule's UNTIL stands for. By month, only a time at which it fires can be moved. */
function findEndToMove(series: Series, rule: Rule): number {
  const end = series.lastWall(rule);
  if (rule.frequency !== 'MONTHLY' && rule.frequency !== 'YEARLY') return end;
  return [...series.listWalls(rule, end - rule.interval * YEAR, end)].at(-1) ?? end;
}

/** Rewrites the rules for the occurrence at `from` moving to `to`, and says where each wall time goes. */
function moveRules(draft: Draft, series: Series, from: number, to: Stamp): Move | undefined {
  const master = series.master as SeriesPart;
  const event = draft.getComponent(master);
  const isAnotherDay = midnight(to.wall) !== midnight(from);
  if (master.exclusionRules.length > 0 || (isAnotherDay && master.rules.length > 1)) refuseToMove();
  const moves = listRuleLines(event).map((line, index) => {
    const rule = master.rules[index] as Rule;
    const { text, move } = moveRule(rule, series.baseStart.wall, from, to.wall);
    const until = rule.until && formatUntil(to, Math.min(move(findEndToMove(series, rule)), LAST_WALL));
    event.replace(line, { ...line, value: until ? withRuleParts(text, { UNTIL: until }) : text });
    return move;
  });
  return moves[0];
}

/** `slot` and `length` are what it would have as no exception. */
function moveException(draft: Draft, series: Series, part: SeriesPart, slot: Stamp, length: Length): void {
  const master = series.master as SeriesPart;
  const event = draft.getComponent(part);
  const old = series.resolveSlot(part.recurrenceId as Stamp).stamp;
  event.set(withStamp(event.get('RECURRENCE-ID') as Property, slot));
  const followsSeries = isAllDay(part.start) === isAllDay(old) && stampToInstant(part.start) === stampToInstant(old);
  let start = { ...part.start, wall: part.start.wall + midnight(slot.wall) - midnight(old.wall) };
  if (followsSeries) start = slot;
  else if (![part.start, old, slot].some(isAllDay))
    start = { ...slot, wall: series.resolveSlot(part.start).stamp.wall + slot.wall - old.wall };
  const takesLength =
    isAllDay(start) !== isAllDay(part.start) ||
    (isAllDay(start) === isAllDay(slot) && isSameLength(part.length, master.length));
  setTimes(event, { start, length: takesLength ? length : part.length }, draft.zones);
}

/** Where the anchor's slot, at `slotWall`, goes. The two differ if the anchor is an exception with a time of its own. */
function findNewSlot(series: Series, anchor: Occurrence, slotWall: number, start: Stamp): number {
  const shownWall = series.resolveSlot(anchor.start).stamp.wall;
  const day = midnight(slotWall) + midnight(start.wall) - midnight(shownWall);
  // From an exception, the series takes a new hour only if one was asked for.
  const keepsHour =
    start.zone === series.baseStart.zone &&
    ![start, anchor.start, series.baseStart].some(isAllDay) &&
    timeOfDay(start.wall) === timeOfDay(shownWall);
  const slotLead = keepsHour || anchor.part.coversFuture ? timeOfDay(slotWall) - timeOfDay(shownWall) : 0;
  return day + timeOfDay(start.wall) + slotLead;
}

/** Gives `anchor` these times, and every other occurrence the same change. Says where the anchor's key has gone. */
export function moveSeries(
  draft: Draft,
  anchor: Occurrence,
  times: Times,
  { isStartGiven, keepsRules }: { isStartGiven: boolean; keepsRules: boolean },
): number {
  const series = draft.read();
  const master = series.master as SeriesPart;
  const event = draft.getComponent(master);
  const from = (series.findSlot(anchor.key) ?? series.resolveSlot(anchor.start)).stamp.wall;
  const to = isStartGiven
    ? withWall(times.start, findNewSlot(series, anchor, from, times.start))
    : withWall(series.baseStart, from);
  const isMoved = to.wall !== from || to.zone !== series.baseStart.zone || to.form !== series.baseStart.form;
  const moveByRule = isMoved && keepsRules ? moveRules(draft, series, from, to) : undefined;

  function moveStamp(stamp: Stamp): Stamp {
    const old = series.resolveSlot(stamp).stamp.wall;
    const wall = moveByRule ? moveByRule(old) : old + to.wall - from;
    return withWall(to, isAllDay(to) ? midnight(wall) : wall);
  }

  const keepsLength = isSameLength(times.length, anchor.length) && isAllDay(to) === isAllDay(master.start);
  const length = keepsLength ? master.length : times.length;
  for (const [key, part] of series.overrides) {
    moveException(draft, series, part, moveStamp(part.recurrenceId as Stamp), length);
    if (key === anchor.key) setTimes(draft.getComponent(part), times, draft.zones);
  }
  setTimes(event, { start: moveStamp(master.start), length }, draft.zones);
  if (isMoved) mapDates(event, draft.zones, moveStamp);
  return stampToInstant(to);
}

/** Replaces the rule. The series starts when the new rule first fires, and exceptions that it never meets go. */
export function setRule(draft: Draft, recurrence: string): string[] {
  const master = draft.read().master as SeriesPart;
  const event = draft.getComponent(master);
  const { text, first } = readTypedRule(recurrence, master.start);
  for (const extra of event.all('RRULE').slice(1)) event.replace(extra, undefined);
  event.set(property('RRULE', text));
  setTimes(event, { start: { ...master.start, wall: first }, length: master.length }, draft.zones);
  const series = draft.read();
  const stranded = [...series.overrides].filter(([key]) => !series.findSlot(key));
  for (const [, part] of stranded) draft.remove(draft.getComponent(part));
  return stranded.length > 0
    ? [`Deletes ${count(stranded.length, 'changed occurrence')} that the new rule does not have.`]
    : [];
}
