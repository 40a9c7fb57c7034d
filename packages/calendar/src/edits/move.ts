// Changes the time or the rule of a whole series. Its exceptions go with it.
import { count } from '@plugboard/core';
import type { Occurrence } from '../events/occurrences.ts';
import type { SeriesPart } from '../events/part.ts';
import type { Series } from '../events/series.ts';
import { type Property, property } from '../ical/component.ts';
import { stampToInstant, type Stamp, withStamp } from '../ical/stamp.ts';
import { withRuleParts } from '../recurrence/rule.ts';
import { DAY, midnight, timeOfDay, YEAR } from '../time/wall.ts';
import type { Draft } from './draft.ts';
import { moveRule, refuseToMove } from './move-rule.ts';
import { listRuleLines, readTypedRule, formatUntil } from './rules.ts';
import { isSameLength, mapDates, setTimes, type Times } from './times.ts';

type Move = (wall: number) => number;

const isAllDay = ({ form }: Stamp): boolean => form === 'date';

/** Rewrites the rules, and says where each wall time goes. */
function moveRules(draft: Draft, series: Series, baseStart: Stamp, from: number): Move {
  const master = series.master as SeriesPart;
  const event = draft.getComponent(master);
  const isAnotherDay = midnight(baseStart.wall) !== midnight(from);
  if (master.exclusionRules.length > 0 || (isAnotherDay && master.rules.length > 1)) refuseToMove();
  const lines = listRuleLines(event);
  const moves = master.rules.map((rule, index) => {
    const { text, move } = moveRule(rule, series.baseStart.wall, from, baseStart.wall);
    const end = series.lastWall(rule);
    const isByMonth = rule.until && (rule.frequency === 'MONTHLY' || rule.frequency === 'YEARLY');
    const last = (isByMonth && [...series.listWalls(rule, end - rule.interval * YEAR, end)].at(-1)) || end;
    const until = rule.until && formatUntil(baseStart, Math.min(move(last), Date.UTC(9999, 11, 30)));
    event.replace(lines[index] as Property, {
      ...(lines[index] as Property),
      value: until ? withRuleParts(text, { UNTIL: until }) : text,
    });
    return move;
  });
  return moves[0] ?? ((wall) => wall + baseStart.wall - from);
}

function moveException(draft: Draft, series: Series, part: SeriesPart, slot: Stamp, times: Times): void {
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
  setTimes(event, { start, length: takesLength ? times.length : part.length }, draft.zones);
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
  const shown = series.resolveSlot(anchor.start).stamp.wall;
  // From an exception, the series takes a new hour only if one was asked for.
  const keepsHour =
    times.start.zone === series.baseStart.zone &&
    ![times.start, anchor.start, series.baseStart].some(isAllDay) &&
    timeOfDay(times.start.wall) === timeOfDay(shown);
  const hour =
    timeOfDay(times.start.wall) + (keepsHour || anchor.part.coversFuture ? timeOfDay(from) - timeOfDay(shown) : 0);
  const to = midnight(from) + midnight(times.start.wall) - midnight(shown) + hour;
  const baseStart = isStartGiven ? { ...times.start, wall: to } : { ...series.baseStart, wall: from };
  const isMoved =
    baseStart.wall !== from || baseStart.zone !== series.baseStart.zone || baseStart.form !== series.baseStart.form;
  const move: Move =
    isMoved && keepsRules ? moveRules(draft, series, baseStart, from) : (wall) => wall + baseStart.wall - from;
  const moved = (stamp: Stamp): Stamp => {
    const wall = move(series.resolveSlot(stamp).stamp.wall);
    return { ...baseStart, wall: isAllDay(baseStart) ? Math.floor(wall / DAY) * DAY : wall };
  };
  const length =
    isSameLength(times.length, anchor.length) && isAllDay(baseStart) === isAllDay(master.start)
      ? master.length
      : times.length;
  for (const [key, part] of series.overrides) {
    moveException(draft, series, part, moved(part.recurrenceId as Stamp), { start: baseStart, length });
    if (key === anchor.key) setTimes(draft.getComponent(part), times, draft.zones);
  }
  setTimes(event, { start: moved(master.start), length }, draft.zones);
  if (isMoved) mapDates(event, draft.zones, moved);
  return stampToInstant(baseStart);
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
