// The three lines that some hosts show in place of a preview.
import { count, oneLine, type Summary } from '@plugboard/core';
import { formatDay, formatDayAndTime } from '../agenda/format.ts';
import type { SeriesScope } from '../edits/operations.ts';
import { isEndless, listAllOccurrences, MOST_OCCURRENCES, type Occurrence } from '../events/occurrences.ts';
import type { Calendar } from '../sources/source.ts';
import type { Zone } from '../time/zones.ts';

const LONGEST_TITLE = 30;
const LONGEST_RISK = 55;

/** Which occurrences, and how many: `all 14 occurrences of "Stand-up"`. */
export function nameOccurrences(occurrence: Occurrence, scope: SeriesScope, viewer: Zone): string {
  const { series, part, key, from } = occurrence;
  const title = JSON.stringify(oneLine(part.title, LONGEST_TITLE));
  if (!series.repeats || scope === 'this') return `${title}, ${formatDayAndTime(occurrence, viewer)}`;
  const since = scope === 'following' ? ` from ${formatDay(from, viewer)}` : '';
  const every = isEndless(series) ? undefined : listAllOccurrences(series, viewer);
  if (!every || every.length === MOST_OCCURRENCES) return `every occurrence of ${title}${since}`;
  const affected = every.filter((one) => scope === 'all' || one.key >= key);
  return `${count(affected.length, 'occurrence')} of ${title}${since}`;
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
