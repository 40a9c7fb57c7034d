import { randomUUID } from 'node:crypto';
import { InvalidInput, Refused } from '@plugboard/core';
import { listAllOccurrences, isEndless, type Occurrence, findOccurrence } from '../events/occurrences.ts';
import type { SeriesPart } from '../events/part.ts';
import { Component, property } from '../ical/component.ts';
import { stampToInstant, type Stamp, stampLike, type Zones } from '../ical/stamp.ts';
import { clock, compactWall, namedDate } from '../time/wall.ts';
import { UTC } from '../time/zones.ts';
import { Draft } from './draft.ts';
import { type Fields, selectInherited, requireAttendees, setFields, setReply } from './fields.ts';
import { moveSeries, setRule } from './move.ts';
import { readTypedRule } from './rules.ts';
import { exclude, isolate, RECURRENCE_LINES, split, truncate } from './split.ts';
import { resolveTimes, setTimes, createStamp, type TypedTimes } from './times.ts';

export type SeriesScope = 'this' | 'following' | 'all';

export interface EventChanges extends Fields, TypedTimes {
  /** An RRULE, or "none". */
  recurrence?: string;
  /** Who sends the invitations, if the event has no organizer yet. */
  organizer?: string;
}

/** `draft` holds the occurrences that were changed, and `key` is the one that the caller named. */
export interface EditResult {
  draft: Draft;
  key: number;
  notes: string[];
}

export function nothingToChange(changes?: EventChanges): InvalidInput {
  const isZoneAlone = changes?.isZoneNamed && changes.start === undefined;
  return new InvalidInput(
    `Nothing would change: ${isZoneAlone ? 'timezone moves an event only together with start' : 'the event is already like that'}.`,
  );
}

function readNewRule({ recurrence }: EventChanges): string | undefined {
  return recurrence?.toLowerCase() === 'none' ? undefined : recurrence;
}

function startIsNotFirst({ wall, zone }: Stamp, first: number): InvalidInput {
  const reading = zone
    ? ` The rule is read in ${zone.name}, where start is ${namedDate(wall)} ${clock(wall)}; timezone names another zone.`
    : '';
  return new InvalidInput(
    `start must be the first occurrence, but this recurrence first falls on ${namedDate(first)}. Change one of them.${reading}`,
  );
}

export function create(changes: EventChanges, zones: Zones): EditResult {
  const uid = randomUUID();
  const event = Component.create('VEVENT', [property('UID', uid), property('DTSTAMP', `${compactWall(Date.now())}Z`)]);
  const rule = readNewRule(changes);
  const times = resolveTimes({ ...changes, repeats: rule !== undefined }, zones);
  setTimes(event, times, zones);
  if (rule) {
    const { text, first } = readTypedRule(rule, times.start);
    if (first !== times.start.wall) throw startIsNotFirst(times.start, first);
    event.add(property('RRULE', text));
  }
  setFields(event, changes, changes.organizer);
  return { draft: new Draft(uid, [event], zones), key: stampToInstant(times.start), notes: [] };
}

function updateOne(draft: Draft, anchor: Occurrence, changes: EventChanges): EditResult {
  if (changes.recurrence)
    throw new InvalidInput('One occurrence has no rule of its own. Use scope "following" or "all".');
  const event = isolate(draft, anchor.key);
  if ((changes.start ?? changes.end) !== undefined)
    setTimes(event, resolveTimes(changes, draft.zones, anchor), draft.zones);
  setFields(event, changes, changes.organizer);
  return { draft, key: anchor.key, notes: [] };
}

/** Leaves only the anchor, as an event that does not repeat. */
function keepOnly(draft: Draft, key: number): Occurrence {
  const kept = draft.read().repeats ? isolate(draft, key) : (draft.events[0] as Component);
  for (const event of draft.events) if (event !== kept) draft.remove(event);
  kept.remove(...RECURRENCE_LINES, 'RECURRENCE-ID');
  return listAllOccurrences(draft.read(), UTC, 1)[0] as Occurrence;
}

function updateAll(draft: Draft, named: Occurrence, changes: EventChanges): EditResult {
  const { recurrence, viewer } = changes;
  const newRule = readNewRule(changes);
  const anchor = recurrence !== undefined && !newRule ? keepOnly(draft, named.key) : named;
  const series = draft.read();
  const master = draft.getComponent(series.master as SeriesPart);
  for (const [key, part] of series.overrides) {
    const exception = draft.getComponent(part);
    setFields(exception, key === anchor.key ? changes : selectInherited(changes, exception, master), changes.organizer);
  }
  setFields(master, changes, changes.organizer);
  // An event in UTC that begins to repeat should keep to the user's clock.
  const takesZone = newRule !== undefined && !series.repeats && series.baseStart.form === 'utc';
  const like = takesZone ? stampLike(createStamp(viewer, draft.zones), anchor.from) : series.baseStart;
  let { key } = anchor;
  if (takesZone || (changes.start ?? changes.end) !== undefined) {
    const typed = { ...changes, repeats: series.repeats || newRule !== undefined };
    const times = resolveTimes(typed, draft.zones, takesZone ? { ...anchor, start: like } : anchor, like);
    key = moveSeries(draft, anchor, times, {
      isStartGiven: takesZone || changes.start !== undefined,
      keepsRules: !newRule,
    });
  }
  return { draft, key, notes: newRule ? setRule(draft, newRule) : [] };
}

/** With "following", `draft` is cut short and the outcome holds a new series. */
export function update(draft: Draft, anchor: Occurrence, scope: SeriesScope, changes: EventChanges): EditResult {
  requireAttendees(draft.events, changes.removeAttendees);
  if (scope === 'this') return updateOne(draft, anchor, changes);
  if (!anchor.series.master)
    throw new InvalidInput(
      'This calendar holds only single occurrences of that series. Change each with scope "this".',
    );
  if (scope === 'all') return updateAll(draft, anchor, changes);
  const tail = split(draft, anchor.key);
  const write = (): string => tail.events.map((event) => event.write('\n')).join('');
  const before = write();
  const outcome = updateAll(tail, findOccurrence(tail.read(), anchor.key, changes.viewer) as Occurrence, changes);
  if (write() === before) throw nothingToChange(changes);
  return outcome;
}

export function remove(draft: Draft, key: number, scope: SeriesScope): void {
  if (scope === 'this') exclude(draft, key);
  if (scope === 'following') truncate(draft, key);
  const series = scope !== 'all' && draft.events.length > 0 ? draft.read() : undefined;
  if (!series || (!isEndless(series) && listAllOccurrences(series, UTC, 1).length === 0))
    for (const event of draft.events) draft.remove(event);
}

export function respond(draft: Draft, key: number, scope: SeriesScope, addresses: string[], reply: string): EditResult {
  if (addresses.length === 0)
    throw new Refused(
      'The server does not know which attendee the user is. The user can start it with --email ADDRESS.',
    );
  const answered = (scope === 'this' ? [isolate(draft, key)] : draft.events).filter((event) =>
    setReply(event, addresses, reply),
  );
  if (answered.length === 0)
    throw new Refused(
      `${addresses.join(' or ')} is not among the attendees. If the user has another address, they can add it with --email.`,
    );
  return { draft, key, notes: [] };
}
