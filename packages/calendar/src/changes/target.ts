// Which calendar or event a change is aimed at, whether it may be made, and saving it there.
import { randomUUID } from 'node:crypto';
import { count, digest, InvalidInput, NotFound, Refused, untrusted } from '@plugboard/core';
import { requireCalendar } from '../agenda/calendars.ts';
import { findEvent, type FoundEvent } from '../agenda/ids.ts';
import { type Draft, startDraft } from '../edits/draft.ts';
import type { Fields } from '../edits/fields.ts';
import type { SeriesScope } from '../edits/operations.ts';
import { hasEarlier } from '../edits/split.ts';
import type { Occurrence } from '../events/occurrences.ts';
import { type Encoding, requireEncodable, UTF_8 } from '../ical/encoding.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import type { Zone } from '../time/zones.ts';

export type WritableCalendar = Calendar & Required<Pick<Calendar, 'save'>>;

/** An event about to be changed. */
export interface TargetEvent extends FoundEvent {
  calendar: WritableCalendar;
  occurrence: Occurrence;
  scope: SeriesScope;
  draft: Draft;
  /** Changes whenever the stored event does. */
  version: string;
  /** Repairs that any change to it makes. */
  notes: string[];
}

function requireWritable(calendar: Calendar): WritableCalendar {
  if (calendar.save) return calendar as WritableCalendar;
  throw new Refused(
    `The calendar ${JSON.stringify(calendar.name)} is read-only. Make the change in the program that owns it.`,
  );
}

function chooseScope({ series, namesOccurrence }: FoundEvent, { key }: Occurrence, scope?: SeriesScope): SeriesScope {
  if (!series.repeats) return 'all';
  if (!series.master && series.parts.length === 1) return 'this';
  if (!scope)
    throw new InvalidInput('This event repeats. Give scope, and ask the user if it is not clear which they mean.');
  if (scope !== 'all' && !namesOccurrence)
    throw new InvalidInput("That id names the whole series. Use one occurrence's id from list_events.");
  return scope === 'following' && !hasEarlier(series, key) ? 'all' : scope;
}

export function openEvent(snapshot: Snapshot, id: string, scope: SeriesScope | undefined, viewer: Zone): TargetEvent {
  const found = findEvent(snapshot, id, viewer);
  const { document, series, occurrence } = found;
  const calendar = requireWritable(found.calendar);
  if (!occurrence) throw new NotFound('Every occurrence of that event is already deleted.');
  const broken = document.unread.find(({ uid }) => uid === series.uid);
  if (broken)
    throw new Refused('Part of this series cannot be read, so it is not changed. Repair it first:', {
      excerpt: untrusted(broken.reason, 'prose'),
    });

  const draft = startDraft(series, document.zones);
  const dropped = draft.dropSuperseded();
  const notes = dropped > 0 ? [`Removes ${count(dropped, 'outdated copy', 'outdated copies')} of it.`] : [];
  const lacksOwnUid = series.uid.includes('\n') || document.series.some(({ uid }) => uid.startsWith(`${series.uid}\n`));
  if (lacksOwnUid) {
    draft.rename(randomUUID());
    notes.push('Gives it a new UID, as it has none of its own.');
  }
  const version = digest(series.source);
  return { ...found, calendar, occurrence, scope: chooseScope(found, occurrence, scope), draft, version, notes };
}

/** `newSeries` is what a split took from it. Gives the key of the document that holds the changed occurrences. */
export async function saveEvent(
  { calendar, document, series, draft }: TargetEvent,
  newSeries?: Draft,
): Promise<string> {
  draft.markRevised(Date.now());
  newSeries?.markRevised(Date.now());
  const created = newSeries && { uid: newSeries.uid, components: newSeries.events };
  const key = await calendar.save({ changed: { document, series, components: draft.components }, created });
  return newSeries ? key : document.key;
}

/** Where a new event goes. */
export function chooseCalendar(snapshot: Snapshot, name: string | undefined): WritableCalendar {
  if (name) return requireWritable(requireCalendar(snapshot, name));
  const first = snapshot.calendars.find((calendar) => calendar.save);
  if (first && snapshot.failures.length === 0) return requireWritable(first);
  const problem = first
    ? 'The usual calendar may be one that was not read. Name one with calendar.'
    : 'No calendar can be written: feeds are read-only. The user can add an .ics file or --caldav.';
  throw new Refused([problem, ...snapshot.failures].join('\n'));
}

/** Refuses, before anyone is asked, text that could not be saved. */
export function requireStorable(
  { title, location, description, addAttendees = [] }: Fields,
  encoding: Encoding = UTF_8,
): void {
  requireEncodable([title, location, description, ...addAttendees].join(' '), encoding);
}
