import { distance } from 'fastest-levenshtein';
import { exactName } from './one-line.ts';

const LONGEST_NAME = 300;

/** `count(1, 'row')` is "1 row", and `count(2, 'match', 'matches')` is "2 matches". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** The candidates that `name` could be a slip for, nearest first. */
export function nearest(name: string, candidates: Iterable<string>, most = 3): string[] {
  if (name.length > LONGEST_NAME) return [];
  const wanted = name.toLowerCase();
  const tolerance = Math.max(2, Math.floor(wanted.length / 3));
  return [...candidates]
    .map((candidate) => ({ candidate, edits: distance(wanted, candidate.toLowerCase()) }))
    .filter(
      ({ candidate, edits }) => edits <= tolerance || (wanted.length > 2 && candidate.toLowerCase().includes(wanted)),
    )
    .sort((a, b) => a.edits - b.edits)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** " Did you mean a or b?", to append to an error; or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const matches = nearest(name, candidates);
  return matches.length > 0 ? ` Did you mean ${matches.join(' or ')}?` : '';
}

const SIZE_UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];

export function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), SIZE_UNITS.length - 1);
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(2)} ${SIZE_UNITS[power]}`;
}

/** "a, b, c and 2 more". */
export function listSome(names: string[], most = 3): string {
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).map(exactName).join(', ') + more;
}
