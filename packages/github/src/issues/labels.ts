import { didYouMean } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { getLabels, getLogins, type Issue } from './format.ts';

/** GitHub matches labels and logins in any case. */
export const includesName = (names: string[], name: string): boolean =>
  names.some((one) => one.toLowerCase() === name.toLowerCase());

export async function listLabels(repo: Repo): Promise<string[]> {
  const batches = await repo.getAll('GET /labels', {});
  return batches.flat().map(({ name }) => name);
}

/** GitHub creates a label that it does not know, so a slip should show in the preview. */
export async function warnOfNewLabels(repo: Repo, wanted: string[]): Promise<string[]> {
  if (wanted.length === 0) return [];
  const known = await listLabels(repo);
  return [...new Set(wanted)]
    .filter((name) => !includesName(known, name))
    .map((name) => `The label "${name}" is new to this repository.${didYouMean(name, known)}`);
}

/** GitHub answers with success when it ignores a label or an assignee. */
export function warnOfDropped(
  result: Pick<Issue, 'labels' | 'assignees'>,
  { labels = [], assignees = [] }: { labels?: string[]; assignees?: string[] },
): string {
  const lost = [
    ...labels.filter((name) => !includesName(getLabels(result), name)).map((name) => `the label ${name}`),
    ...assignees
      .filter((name) => !includesName(getLogins(result.assignees), name))
      .map((name) => `the assignee ${name}`),
  ].join(', ');
  return lost && `GitHub dropped ${lost}: that needs push access, and an assignee needs access too.`;
}
