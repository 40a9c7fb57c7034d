// Makes a plan of each kind of change: its preview, and how to save it.
import { digest, InvalidInput, type Plan } from '@plugboard/core';
import { occurrenceId } from '../agenda/ids.ts';
import { calendarFor, type Opened, openEvent, type Target } from '../agenda/targets.ts';
import type { Draft } from '../edits/draft.ts';
import { type Changes, create, type Outcome, remove, respond, unchanged, update } from '../edits/operations.ts';
import { allOccurrences, type Occurrence, occurrenceAt, occurrencesOf } from '../events/occurrences.ts';
import type { Part } from '../events/part.ts';
import { Component } from '../ical/component.ts';
import { zonesOf } from '../ical/zones.ts';
import type { Snapshot } from '../sources/library.ts';
import { YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';
import { clashLines } from './clashes.ts';
import { fieldsOf } from './fields.ts';
import { changePreview, extentOf, fieldLines, mailLine, previewOf, restOfSeriesLines, SCOPES } from './preview.ts';
import { whenText } from './wording.ts';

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

function planFor(
  { calendar, document, series, draft }: Opened,
  preview: () => string,
  done: (key: string) => string,
  tail?: Draft,
): Plan {
  return {
    preview,
    basis: digest(series.source),
    async apply() {
      for (const one of [draft, tail]) one?.seal(Date.now());
      const created = tail && { uid: tail.uid, components: tail.events };
      const key = await calendar.save({ changed: { document, series, components: draft.components }, created });
      return done(tail ? key : document.key);
    },
  };
}

export function proposeCreation(snapshot: Snapshot, name: string | undefined, changes: Changes): Plan {
  const { viewer } = changes;
  const calendar = calendarFor(snapshot, name);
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
      `Created [${occurrenceId(await calendar.save({ created: { uid, components: events } }), after)}]: ${whenText(after, viewer)}`,
  };
}

function proposeEdit(verb: string, snapshot: Snapshot, opened: Opened, outcome: Outcome, viewer: Zone): Plan {
  const { calendar, series, occurrence, scope, draft } = opened;
  const { after, fields } = resultOf(outcome, viewer);
  const before = fieldsOf(parsed(occurrence.part), series.master && parsed(series.master));
  const changes = fieldLines(before, fields);
  const [oldMaster, newMaster] = [
    series.master && parsed(series.master),
    after.series.master && outcome.draft.eventOf(after.series.master),
  ];
  const usualChanges =
    oldMaster && newMaster ? fieldLines(fieldsOf(oldMaster, undefined), fieldsOf(newMaster, undefined)) : [];
  const isRetimed = after.from !== occurrence.from || after.to !== occurrence.to || fields.Repeats !== before.Repeats;
  const isNewlyBusy = verb === 'Answer' || [...changes, ...usualChanges].some((line) => line.startsWith('Shown as'));
  const preview = (): string =>
    changePreview(verb, opened, viewer, [
      `After: ${whenText(after, viewer)}`,
      ...changes,
      ...restOfSeriesLines(occurrence, after, viewer, usualChanges, changes),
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
  const opened = openEvent(snapshot, target, changes.viewer);
  const outcome = update(opened.draft, opened.occurrence, opened.scope, {
    ...changes,
    organizer: opened.calendar.addresses[0],
  });
  if (!opened.draft.isChanged) throw unchanged(changes);
  return proposeEdit('Change', snapshot, opened, outcome, changes.viewer);
}

export function proposeReply(snapshot: Snapshot, target: Target, reply: string, viewer: Zone): Plan {
  const opened = openEvent(snapshot, target, viewer);
  const outcome = respond(opened.draft, opened.occurrence.key, opened.scope, opened.calendar.addresses, reply);
  if (!opened.draft.isChanged) throw unchanged();
  return proposeEdit('Answer', snapshot, opened, outcome, viewer);
}

export function proposeDeletion(snapshot: Snapshot, target: Target, viewer: Zone): Plan {
  const opened = openEvent(snapshot, target, viewer);
  const { calendar, series, occurrence, scope, draft } = opened;
  remove(draft, occurrence.key, scope);
  const preview = (): string =>
    changePreview('Delete', opened, viewer, ['After: deleted', mailLine(calendar, series.parts.map(parsed))]);
  return planFor(
    opened,
    preview,
    () => `Deleted ${series.repeats ? SCOPES[scope] : 'the event'}: ${whenText(occurrence, viewer)}`,
  );
}
