// What a person reads before approving. It is worked out from the edited text, and holds nothing random or dated.
import { InvalidInput, oneLine, untrusted } from '@plugboard/core';
import { type Details, readDetails } from '../agenda/details.ts';
import { formatDay, quote } from '../agenda/format.ts';
import type { EditResult } from '../edits/operations.ts';
import {
  findOccurrence,
  isEndless,
  listAllOccurrences,
  listOccurrences,
  MOST_OCCURRENCES,
  type Occurrence,
} from '../events/occurrences.ts';
import type { Series } from '../events/series.ts';
import type { Component } from '../ical/component.ts';
import { readAddress } from '../ical/text.ts';
import type { Calendar } from '../sources/source.ts';
import { LONGEST_RANGE } from '../time/typed.ts';
import { YEAR } from '../time/wall.ts';
import type { Zone } from '../time/zones.ts';
import type { TargetEvent } from './target.ts';

const SCOPES = {
  this: 'one occurrence',
  following: 'this and the following occurrences',
  all: 'a whole series',
};

export function describeScope({ series, scope }: TargetEvent, single = 'an event'): string {
  return series.repeats ? SCOPES[scope] : single;
}

/** The occurrence that the caller named, as it will be; or the next, if a new rule leaves it out. */
export function readResult({ draft, key }: EditResult, viewer: Zone): { after: Occurrence; details: Details } {
  const series = draft.read();
  const after =
    findOccurrence(series, key, viewer) ??
    listOccurrences(series, { from: key, to: key + YEAR, viewer, most: 1 })[0] ??
    listAllOccurrences(series, viewer, 1)[0];
  if (!after) throw new InvalidInput('That would leave the event with no occurrence. Use delete_event to remove it.');
  const master = series.master && draft.getComponent(series.master);
  return { after, details: readDetails(draft.getComponent(after.part), master) };
}

/** How many occurrences a series has from `firstKey` on, and over which days. */
export function describeExtent(series: Series, viewer: Zone, firstKey = -Infinity): string {
  if (isEndless(series)) {
    const from = Math.max(firstKey, series.baseStart.wall - YEAR);
    const [first] = listOccurrences(series, { from, to: from + LONGEST_RANGE, viewer, most: 1 });
    return first ? `all from ${formatDay(first.from, viewer)} on, with no end` : 'none';
  }
  const every = listAllOccurrences(series, viewer);
  const chosen = every.filter(({ key }) => key >= firstKey);
  if (every.length === MOST_OCCURRENCES) return `at least ${Math.max(1, chosen.length)}`;
  const [first, last] = [chosen[0], chosen.at(-1)];
  if (!first || !last || first === last) return String(chosen.length);
  return `${chosen.length}, from ${formatDay(first.from, viewer)} to ${formatDay(last.from, viewer)}`;
}

/** Who may get mail about these components, besides the user. A reply goes to the organizer alone. */
export function listRecipients({ addresses }: Calendar, events: Component[], { isReply = false } = {}): string[] {
  const lines = events.flatMap((event) => [...event.all('ORGANIZER'), ...(isReply ? [] : event.all('ATTENDEE'))]);
  const others = [...new Set(lines.map(readAddress))].filter((address) => !addresses.includes(address));
  return others.map((address) => oneLine(address, 254));
}

export function describeMail({ sendsMail }: Calendar, recipients: string[]): string {
  if (recipients.length === 0) return 'Email: nobody';
  const sender = sendsMail ? 'the server' : 'none is sent from a file, but a program that syncs it';
  return `Email: ${sender} may write to ${recipients.join(', ')}`;
}

export function writePreview(heading: string, lines: string[]): string {
  return `${heading}\n${untrusted(lines.join('\n'), 'exact')}`;
}

/** For a change to an event that exists. */
export function writeEventPreview(verb: string, target: TargetEvent, viewer: Zone, lines: string[]): string {
  const { calendar, series, occurrence, scope, notes } = target;
  const extent = scope === 'this' ? 1 : describeExtent(series, viewer, scope === 'all' ? undefined : occurrence.key);
  return writePreview(`${verb} ${describeScope(target)}`, [
    `${quote(occurrence.part.title)} in ${calendar.name}`,
    `Occurrences affected: ${extent}`,
    ...lines,
    ...notes,
  ]);
}
