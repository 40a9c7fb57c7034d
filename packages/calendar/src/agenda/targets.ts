// Which calendar or event a change is aimed at, and whether it may be made.
import { randomUUID } from 'node:crypto';
import { count, InvalidInput, NotFound, Refused, untrusted } from '@plugboard/core';
import { type Draft, draftOf } from '../edits/draft.ts';
import type { Scope } from '../edits/operations.ts';
import { hasEarlier } from '../edits/split.ts';
import type { Occurrence } from '../events/occurrences.ts';
import type { Snapshot } from '../sources/library.ts';
import type { Calendar } from '../sources/source.ts';
import type { Zone } from '../time/zones.ts';
import { narrowed } from './collect.ts';
import { findEvent, type Found } from './ids.ts';

type Writable = Required<Calendar>;

export interface Target {
  id: string;
  scope?: Scope;
}

/** An event about to be changed. */
export interface Opened extends Found {
  calendar: Writable;
  occurrence: Occurrence;
  scope: Scope;
  draft: Draft;
  notes: string[];
}

function requireWritable(calendar: Calendar): Writable {
  if (!calendar.save)
    throw new Refused(
      `The calendar ${JSON.stringify(calendar.name)} is read-only. Make the change in the program that owns it.`,
    );
  return calendar as Writable;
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

export function openEvent(snapshot: Snapshot, { id, scope }: Target, viewer: Zone): Opened {
  const found = findEvent(snapshot, id, viewer);
  const { document, series, occurrence } = found;
  const calendar = requireWritable(found.calendar);
  if (!occurrence) throw new NotFound('Every occurrence of that event is already deleted.');
  const broken = document.unread.find(({ uid }) => uid === series.uid);
  if (broken)
    throw new Refused(
      `Part of this series cannot be read, so it is not changed. Repair it first:\n${untrusted(broken.reason, 'prose')}`,
    );
  const draft = draftOf(series, document.zones);
  const dropped = draft.dropSuperseded();
  const notes = dropped > 0 ? [`Removes ${count(dropped, 'outdated copy', 'outdated copies')} of it.`] : [];
  if (series.uid.includes('\n') || document.entries.some(({ uid }) => uid.startsWith(`${series.uid}\n`))) {
    draft.rename(randomUUID());
    notes.push('Gives it a new UID, as it has none of its own.');
  }
  return { ...found, calendar, occurrence, scope: scopeFor(found, occurrence, scope), draft, notes };
}

function defaultCalendar({ calendars, failures }: Snapshot): Calendar {
  const writable = calendars.filter((calendar) => calendar.save);
  if (writable[0] && failures.length === 0) return writable[0];
  const next = writable[0]
    ? 'The usual calendar may be one that was not read. Name one with calendar.'
    : 'No calendar can be written: feeds are read-only. The user can add an .ics file or --caldav.';
  throw new Refused([next, ...failures].join('\n'));
}

/** Where a new event goes. */
export function calendarFor(snapshot: Snapshot, name: string | undefined): Writable {
  return requireWritable(name ? (narrowed(snapshot, [name]).calendars[0] as Calendar) : defaultCalendar(snapshot));
}
