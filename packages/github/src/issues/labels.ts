import { didYouMean } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { joined } from '../text/prose.ts';
import { type Item, labelsOf, loginsOf } from './format.ts';

/** GitHub matches labels and logins in any case. */
export const holds = (names: string[], name: string): boolean =>
  names.some((one) => one.toLowerCase() === name.toLowerCase());

/** GitHub creates a label that it does not know, so a slip should show in the preview. */
export async function newLabelNotes(repo: Repo, wanted: string[]): Promise<string[]> {
  if (wanted.length === 0) return [];
  const known = (await repo.all('GET /labels', {})).flat().map(({ name }) => name);
  return [...new Set(wanted)]
    .filter((name) => !holds(known, name))
    .map((name) => `The label "${name}" is new to this repository.${didYouMean(name, known)}`);
}

/** GitHub answers with success when it ignores a label or an assignee. */
export function dropped(
  result: Pick<Item, 'labels' | 'assignees'>,
  labels: string[] = [],
  assignees: string[] = [],
): string {
  const lost = joined(
    ', ',
    ...labels.filter((name) => !holds(labelsOf(result), name)).map((name) => `the label ${name}`),
    ...assignees.filter((name) => !holds(loginsOf(result.assignees), name)).map((name) => `the assignee ${name}`),
  );
  return lost && `GitHub dropped ${lost}: that needs push access, and an assignee needs access too.`;
}
