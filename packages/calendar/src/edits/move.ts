// Changes the time or the rule of a whole series. Its exceptions go with it.
import { count } from '@plugboard/core';
import type { Occurrence } from '../events/occurrences.ts';
import type { Part } from '../events/part.ts';
import type { Series } from '../events/series.ts';
import { type Property, property } from '../ical/component.ts';
import { instantOf, type Stamp, withStamp } from '../ical/stamp.ts';
import { withRuleParts } from '../recurrence/rule.ts';
import { DAY, midnight, timeOfDay, YEAR } from '../time/wall.ts';
import type { Draft } from './draft.ts';
import { movedRule, tooIntricate } from './moved-rule.ts';
import { ruleLines, typedRule, untilText } from './rules.ts';
import { isSameLength, mapDates, setTimes, type Times } from './times.ts';

type Move = (wall: number) => number;

const isAllDay = ({ form }: Stamp): boolean => form === 'date';

/** Rewrites the rules, and says where each wall time goes. */
function moveRules(draft: Draft, series: Series, frame: Stamp, from: number): Move {
  const master = series.master as Part;
  const event = draft.eventOf(master);
  const isAnotherDay = midnight(frame.wall) !== midnight(from);
  if (master.exclusionRules.length > 0 || (isAnotherDay && master.rules.length > 1)) tooIntricate();
  const lines = ruleLines(event);
  const moves = master.rules.map((rule, index) => {
    const { text, move } = movedRule(rule, series.frame.wall, from, frame.wall);
    const end = series.lastWall(rule);
    const isByMonth = rule.until && (rule.frequency === 'MONTHLY' || rule.frequency === 'YEARLY');
    const last = (isByMonth && [...series.wallsOf(rule, end - rule.interval * YEAR, end)].at(-1)) || end;
    const until = rule.until && untilText(frame, Math.min(move(last), Date.UTC(9999, 11, 30)));
    event.replace(lines[index] as Property, {
      ...(lines[index] as Property),
      value: until ? withRuleParts(text, { UNTIL: until }) : text,
    });
    return move;
  });
  return moves[0] ?? ((wall) => wall + frame.wall - from);
}

function moveException(draft: Draft, series: Series, part: Part, slot: Stamp, times: Times): void {
  const master = series.master as Part;
  const event = draft.eventOf(part);
  const old = series.slotOf(part.recurrenceId as Stamp).stamp;
  event.set(withStamp(event.get('RECURRENCE-ID') as Property, slot));
  const followsSeries = isAllDay(part.start) === isAllDay(old) && instantOf(part.start) === instantOf(old);
  let start = { ...part.start, wall: part.start.wall + midnight(slot.wall) - midnight(old.wall) };
  if (followsSeries) start = slot;
  else if (![part.start, old, slot].some(isAllDay))
    start = { ...slot, wall: series.slotOf(part.start).stamp.wall + slot.wall - old.wall };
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
  const master = series.master as Part;
  const event = draft.eventOf(master);
  const from = (series.slotAt(anchor.key) ?? series.slotOf(anchor.start)).stamp.wall;
  const shown = series.slotOf(anchor.start).stamp.wall;
  // From an exception, the series takes a new hour only if one was asked for.
  const keepsHour =
    times.start.zone === series.frame.zone &&
    ![times.start, anchor.start, series.frame].some(isAllDay) &&
    timeOfDay(times.start.wall) === timeOfDay(shown);
  const hour =
    timeOfDay(times.start.wall) + (keepsHour || anchor.part.coversFuture ? timeOfDay(from) - timeOfDay(shown) : 0);
  const to = midnight(from) + midnight(times.start.wall) - midnight(shown) + hour;
  const frame = isStartGiven ? { ...times.start, wall: to } : { ...series.frame, wall: from };
  const isMoved = frame.wall !== from || frame.zone !== series.frame.zone || frame.form !== series.frame.form;
  const move: Move = isMoved && keepsRules ? moveRules(draft, series, frame, from) : (wall) => wall + frame.wall - from;
  const moved = (stamp: Stamp): Stamp => {
    const wall = move(series.slotOf(stamp).stamp.wall);
    return { ...frame, wall: isAllDay(frame) ? Math.floor(wall / DAY) * DAY : wall };
  };
  const length =
    isSameLength(times.length, anchor.length) && isAllDay(frame) === isAllDay(master.start)
      ? master.length
      : times.length;
  for (const [key, part] of series.overrides) {
    moveException(draft, series, part, moved(part.recurrenceId as Stamp), { start: frame, length });
    if (key === anchor.key) setTimes(draft.eventOf(part), times, draft.zones);
  }
  setTimes(event, { start: moved(master.start), length }, draft.zones);
  if (isMoved) mapDates(event, draft.zones, moved);
  return instantOf(frame);
}

/** Replaces the rule. The series starts when the new rule first fires, and exceptions that it never meets go. */
export function setRule(draft: Draft, recurrence: string): string[] {
  const master = draft.read().master as Part;
  const event = draft.eventOf(master);
  const { text, first } = typedRule(recurrence, master.start);
  for (const extra of event.all('RRULE').slice(1)) event.replace(extra, undefined);
  event.set(property('RRULE', text));
  setTimes(event, { start: { ...master.start, wall: first }, length: master.length }, draft.zones);
  const series = draft.read();
  const stranded = [...series.overrides].filter(([key]) => !series.slotAt(key));
  for (const [, part] of stranded) draft.remove(draft.eventOf(part));
  return stranded.length > 0
    ? [`Deletes ${count(stranded.length, 'changed occurrence')} that the new rule does not have.`]
    : [];
}
