// The three lines that some hosts show in place of a preview.
import { count, oneLine, shortenBytes, type Summary } from '@plugboard/core';
import { formatDay, formatDayAndTime } from '../agenda/format.ts';
import type { SeriesScope } from '../edits/operations.ts';
import { isEndless, listAllOccurrences, MOST_OCCURRENCES, type Occurrence } from '../events/occurrences.ts';
import type { Calendar } from '../sources/source.ts';
import type { Zone } from '../time/zones.ts';

/** Bytes, since no character has more columns than bytes. */
const LONGEST_TITLE = 32;
const LONGEST_RISK = 55;

/** How many occurrences the scope covers. Infinity if they have no end, or are too many to count. */
export function countOccurrences({ series, key }: Occurrence, scope: SeriesScope, viewer: Zone): number {
  if (!series.repeats || scope === 'this') return 1;
  const every = isEndless(series) ? undefined : listAllOccurrences(series, viewer);
  if (!every || every.length === MOST_OCCURRENCES) return Infinity;
  return every.filter((one) => scope === 'all' || one.key >= key).length;
}

export function quoteTitle({ part }: Occurrence): string {
  return JSON.stringify(shortenBytes(oneLine(part.title), LONGEST_TITLE));
}

/** `14 occurrences of "Stand-up"`, and the words that go on to say when. */
export function nameOccurrences(
  occurrence: Occurrence,
  scope: SeriesScope,
  viewer: Zone,
): { which: string; when: string } {
  const title = quoteTitle(occurrence);
  if (!occurrence.series.repeats || scope === 'this')
    return { which: title, when: `, ${formatDayAndTime(occurrence, viewer)}` };
  const affected = countOccurrences(occurrence, scope, viewer);
  return {
    which: `${affected === Infinity ? 'every occurrence' : count(affected, 'occurrence')} of ${title}`,
    when: scope === 'following' ? ` from ${formatDay(occurrence.from, viewer)}` : '',
  };
}

export function warnOfSeries(verb: string, { series }: Occurrence, scope: SeriesScope): string | undefined {
  if (!series.repeats || scope === 'this') return undefined;
  return scope === 'all' ? `${verb} the whole series` : `${verb} the rest of the series`;
}

function warnOfMail({ sendsMail }: Calendar, recipients: string[]): string | undefined {
  if (recipients.length === 0) return undefined;
  const people = count(recipients.length, 'person', 'people');
  return `${sendsMail ? 'May' : 'Once synced, may'} email ${people}: ${recipients.join(', ')}`;
}

/** Mail cannot be taken back, so it comes before any other risk. */
export function writeSummary(what: string, calendar: Calendar, recipients: string[], otherRisk?: string): Summary {
  const risk = warnOfMail(calendar, recipients) ?? otherRisk;
  return { what, where: oneLine(`${calendar.name} (${calendar.origin})`), risk: risk && oneLine(risk, LONGEST_RISK) };
}
