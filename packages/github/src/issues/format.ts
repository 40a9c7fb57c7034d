import { oneLine, shorten } from '@plugboard/core';
import type { Schema } from '../api/types.ts';
import { formatDay, formatList, getLogin, joinPresent } from '../text/format.ts';
import { formatComment } from '../text/markdown.ts';

type People = ({ login: string } | null)[] | null;

/** What issues, pull requests and search results have in common. To GitHub, all are issues. */
export interface Issue {
  number: number;
  title: string;
  state: string;
  state_reason?: string | null;
  user: { login: string } | null;
  labels?: (string | { name?: string })[];
  assignees?: People;
  milestone?: { title: string } | null;
  comments?: number;
  draft?: boolean;
  merged_at?: string | null;
  pull_request?: { merged_at?: string | null };
  created_at: string;
  updated_at: string;
}

export const getLabels = ({ labels = [] }: Pick<Issue, 'labels'>): string[] =>
  labels.map((label) => (typeof label === 'string' ? label : (label.name ?? '')));

export const getLogins = (people: People | undefined): string[] => (people ?? []).map(getLogin);

export const formatTitle = ({ number, title }: Issue): string => `#${number} ${oneLine(title)}`;

/** Leaves room on a summary's line for what follows it. */
export const formatShortTitle = (issue: Issue): string => shorten(formatTitle(issue), 50);

/** The repository that an issue is in now. Either address ends in "OWNER/NAME/issues/12". */
export function getRepoName({ html_url: webUrl, url }: { html_url?: string; url: string }): string {
  return (webUrl ?? url).split('/').slice(-4, -2).join('/');
}

export function formatState({ state, state_reason: reason, draft, merged_at, pull_request }: Issue): string {
  if (merged_at ?? pull_request?.merged_at) return 'merged';
  if (state === 'open') return draft ? 'draft' : 'open';
  return reason && reason !== 'completed' ? `closed as ${reason}` : 'closed';
}

export function formatIssue(issue: Issue): string {
  const state = formatState(issue);
  const labels = getLabels(issue);
  const assignees = getLogins(issue.assignees);
  return joinPresent(
    ' ',
    formatTitle(issue),
    state !== 'open' && `(${state})`,
    labels.length && `[${labels.join(', ')}]`,
    `@${getLogin(issue.user)}`,
    assignees.length && `→${assignees.join(',')}`,
    issue.comments && `${issue.comments}c`,
    formatDay(issue.updated_at),
  );
}

/** The title, facts and description that open a thread. */
export async function formatOpeningPost(
  issue: Issue & Pick<Schema<'issue'>, 'body' | 'author_association'>,
  moreFacts?: string,
): Promise<string> {
  const facts = joinPresent(
    '; ',
    formatList('labels', getLabels(issue)),
    formatList('assignees', getLogins(issue.assignees)),
    issue.milestone && `milestone: ${oneLine(issue.milestone.title)}`,
  );
  return joinPresent('\n', `Title: ${oneLine(issue.title)}`, facts, moreFacts, await formatComment(issue));
}
