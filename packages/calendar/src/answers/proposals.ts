// Works out each kind of change, and describes it, without making it.
import { randomUUID } from 'node:crypto';
import { count, digest, InvalidInput, NotFound, type Plan, Refused, untrusted } from '@plugboard/core';
import { narrowed } from '../agenda/collect.ts';
import { findEvent, type Found, occurrenceId } from '../agenda/ids.ts';
import { type Draft, draftOf } from '../edits/draft.ts';
import { type Changes, create, type Outcome, remove, respond, type Scope, update } from '../edits/operations.ts';
import { hasEarlier } from '../edits/split.ts';
import { allOccurrences, type Occurrence, occurrenceAt, occurrencesOf } from '../events/occurrences.ts';
import type { Part } from '../events/part.ts';
import { Component } from '../ical/component.ts';
import { zonesOf } from '../ical/vtimezone.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar, Revision } from '../sources/source.ts';
import { YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';
import { fieldsOf } from './fields.ts';
import { clashLines, extentOf, fieldLines, mailLine, quoted } from './preview.ts';
import { whenText } from './wording.ts';

export interface Target {
  id: string;
  scope?: Scope;
}

/** An event about to be changed. */
interface Opened extends Found {
  occurrence: Occurrence;
  scope: Scope;
  draft: Draft;
  notes: string[];
}

const SCOPES = { this: 'one occurrence', following: 'this and the following occurrences', all: 'a whole series' };

function save(calendar: Calendar, revision: Revision): Promise<string> {
  return (calendar.save as NonNullable<Calendar['save']>)(revision);
}

function requireWritable(calendar: Calendar): Calendar {
  if (!calendar.save)
    throw new Refused(
      `The calendar ${quoted(calendar.name)} is read-only. Make the change in the program that owns it.`,
    );
  return calendar;
}

function scopeFor({ series, namesOccurrence }: Found, { key }: Occurrence, scope?: Scope): Scope {
  if (!series.repeats) return 'all';
  if (!series.master && series.parts.length === 1) return 'this';
  if (!scope)
    throw new InvalidInput('This event repeats. Give scope, and ask the user if it is not clear which they mean.');
  if (scope !== 'all' && !namesOccurrence)
    throw new InvalidInput("That id names the whole series. Use one occurrence's id from list_events.");
  return scope === 'following' && !hasEarlier(series, key) ? 'all' : scope;
}

function open(snapshot: Snapshot, { id, scope }: Target, viewer: Zone): Opened {
  const found = findEvent(snapshot, id, viewer);
  const { calendar, document, series, occurrence } = found;
  requireWritable(calendar);
  if (!occurrence) throw new NotFound('Every occurrence of that event is already deleted.');
  const broken = document.unread.find(({ uid }) => uid === series.uid);
  if (broken)
    throw new Refused(
      `Part of this series cannot be read, so it is not changed. Repair it first:\n${untrusted(broken.reason, 'prose')}`,
    );
  const draft = draftOf(series, document.zones);
  const dropped = draft.dropSuperseded();
  // A UID that is missing, or shared with another event, cannot carry a new version.
  if (series.uid.includes('\n') || document.series.some(({ uid }) => uid.startsWith(`${series.uid}\n`)))
    draft.rename(randomUUID());
  const notes = dropped > 0 ? [`Removes ${count(dropped, 'outdated copy', 'outdated copies')} of it.`] : [];
  return { ...found, occurrence, scope: scopeFor(found, occurrence, scope), draft, notes };
}

/** The occurrence that the caller named, as it will be; or the next, if a new rule leaves it out. */
function resultOf({ draft, key }: Outcome, viewer: Zone): { after: Occurrence; fields: Record<string, string> } {
  const series = draft.read();
  const after =
    occurrenceAt(series, key, viewer) ??
    occurrencesOf(series, { from: key, to: key + YEAR, viewer, most: 1 })[0] ??
    allOccurrences(series, viewer, 1)[0];
  if (!after) throw new InvalidInput('That would leave the event with no occurrence. Use delete_event to remove it.');
  return { after, fields: fieldsOf(draft.eventOf(after.part), series.master && draft.eventOf(series.master)) };
}

const parsed = ({ source }: Part): Component => Component.parse(source);
const previewOf = (heading: string, lines: string[]): string => `${heading}\n${untrusted(lines.join('\n'), 'exact')}`;

function describe(
  verb: string,
  { calendar, series, occurrence, scope, notes }: Opened,
  viewer: Zone,
  lines: string[],
): string {
  const extent = scope === 'this' ? 1 : extentOf(series, viewer, scope === 'all' ? undefined : occurrence.key);
  return previewOf(`${verb} ${series.repeats ? SCOPES[scope] : 'an event'}`, [
    `${quoted(occurrence.part.title)} in ${calendar.name}`,
    `Occurrences affected: ${extent}`,
    `Before: ${whenText(occurrence, viewer)}`,
    ...lines,
    ...notes,
  ]);
}

function planFor(
  { calendar, document, series, draft }: Opened,
  preview: () => string,
  done: (key: string) => string,
  tail?: Draft,
): Plan {
  return {
    preview,
    basis: digest(series.parts.map(({ source }) => source).join('')),
    async apply() {
      for (const one of [draft, tail]) one?.seal(Date.now());
      const created = tail && { uid: tail.uid, components: tail.events };
      const key = await save(calendar, { changed: { document, series, components: draft.components }, created });
      return done(tail ? key : document.key);
    },
  };
}

function defaultCalendar({ calendars, failures }: Snapshot): Calendar {
  const writable = calendars.filter((calendar) => calendar.save);
  if (writable[0] && failures.length === 0) return writable[0];
  const next = writable[0]
    ? 'The usual calendar may be one that was not read. Name one with calendar.'
    : 'No calendar can be written: feeds are read-only. The user can add an .ics file or --caldav.';
  throw new Refused([next, ...failures].join('\n'));
}

export function proposeCreation(snapshot: Snapshot, name: string | undefined, changes: Changes): Plan {
  const { viewer } = changes;
  const calendar = name
    ? requireWritable(narrowed(snapshot, [name]).calendars[0] as Calendar)
    : defaultCalendar(snapshot);
  const zones = zonesOf(new Map(), calendar.documents[0]?.zones.home?.name ?? '');
  const outcome = create({ ...changes, organizer: calendar.addresses[0] }, zones);
  const { uid, events } = outcome.draft;
  const { after, fields } = resultOf(outcome, viewer);
  const isUnsent = calendar.sendsMail && fields.Attendees && !fields.Organizer;
  return {
    preview: () =>
      previewOf('Create an event', [
        `Calendar: ${calendar.name}`,
        `When: ${whenText(after, viewer)}`,
        ...fieldLines(undefined, fields),
        `Occurrences: ${extentOf(after.series, viewer)}`,
        ...clashLines(snapshot, calendar, after, true, viewer),
        mailLine(calendar, events),
        ...(isUnsent ? ['It has no organizer, so invitations may not go out. --email sets one.'] : []),
      ]),
    basis: calendar.origin,
    apply: async () =>
      `Created [${occurrenceId(await save(calendar, { created: { uid, components: events } }), after)}]: ${whenText(after, viewer)}`,
  };
}

function proposeEdit(verb: string, snapshot: Snapshot, opened: Opened, outcome: Outcome, viewer: Zone): Plan {
  const { calendar, series, occurrence, scope, draft } = opened;
  if (!draft.isChanged) throw new InvalidInput('Nothing would change: the event is already like that.');
  const { after, fields } = resultOf(outcome, viewer);
  const before = fieldsOf(parsed(occurrence.part), series.master && parsed(series.master));
  const isRetimed = after.from !== occurrence.from || after.to !== occurrence.to || fields.Repeats !== before.Repeats;
  const isNewlyBusy = fields['Shown as'] !== before['Shown as'] || verb === 'Answer';
  const preview = (): string =>
    describe(verb, opened, viewer, [
      `After: ${whenText(after, viewer)}`,
      ...fieldLines(before, fields),
      ...(isRetimed && scope !== 'this' && (series.repeats || after.series.repeats)
        ? [`Occurrences afterwards: ${extentOf(after.series, viewer)}`]
        : []),
      ...(isRetimed || isNewlyBusy ? clashLines(snapshot, calendar, after, scope !== 'this', viewer, series) : []),
      mailLine(calendar, [...series.parts.map(parsed), ...outcome.draft.events], verb === 'Answer'),
      ...outcome.notes,
    ]);
  const done = (key: string): string => `Saved [${occurrenceId(key, after)}]: ${whenText(after, viewer)}`;
  return planFor(opened, preview, done, outcome.draft === draft ? undefined : outcome.draft);
}

export function proposeUpdate(snapshot: Snapshot, target: Target, changes: Changes): Plan {
  const opened = open(snapshot, target, changes.viewer);
  const outcome = update(opened.draft, opened.occurrence, opened.scope, {
    ...changes,
    organizer: opened.calendar.addresses[0],
  });
  return proposeEdit('Change', snapshot, opened, outcome, changes.viewer);
}

export function proposeReply(snapshot: Snapshot, target: Target, reply: string, viewer: Zone): Plan {
  const opened = open(snapshot, target, viewer);
  const outcome = respond(opened.draft, opened.occurrence.key, opened.scope, opened.calendar.addresses, reply);
  return proposeEdit('Answer', snapshot, opened, outcome, viewer);
}

export function proposeDeletion(snapshot: Snapshot, target: Target, viewer: Zone): Plan {
  const opened = open(snapshot, target, viewer);
  const { calendar, series, occurrence, scope, draft } = opened;
  remove(draft, occurrence.key, scope);
  const preview = (): string =>
    describe('Delete', opened, viewer, ['After: deleted', mailLine(calendar, series.parts.map(parsed))]);
  return planFor(
    opened,
    preview,
    () => `Deleted ${series.repeats ? SCOPES[scope] : 'the event'}: ${whenText(occurrence, viewer)}`,
  );
}
