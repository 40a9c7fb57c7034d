import type { Schema } from '../api/types.ts';
import { commentText, day, joined, listed, login, oneLine } from '../text/prose.ts';

type People = ({ login: string } | null)[] | null;

/** What issues, pull requests and search results have in common. */
export interface Item {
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

export const ROW_LEGEND = 'number title [labels] @author →assignees comments updated';

export const labelsOf = ({ labels = [] }: Pick<Item, 'labels'>): string[] =>
  labels.map((label) => (typeof label === 'string' ? label : (label.name ?? '')));

export const loginsOf = (people: People | undefined): string[] => (people ?? []).map(login);

export const titleOf = ({ number, title }: Pick<Item, 'number' | 'title'>): string => `#${number} ${oneLine(title)}`;

/** The repository that an issue or pull request is in now. */
export function homeOf({ html_url: page, url }: { html_url?: string; url: string }): string {
  return (page ?? url).split('/').slice(-4, -2).join('/');
}

export function stateOf({ state, state_reason: reason, draft, merged_at, pull_request }: Item): string {
  if (merged_at ?? pull_request?.merged_at) return 'merged';
  if (state === 'open') return draft ? 'draft' : 'open';
  return reason && reason !== 'completed' ? `closed as ${reason}` : 'closed';
}

export function itemRow(item: Item): string {
  const [state, labels, assignees] = [stateOf(item), labelsOf(item), loginsOf(item.assignees)];
  return joined(
    ' ',
    titleOf(item),
    state !== 'open' && `(${state})`,
    labels.length && `[${labels.join(', ')}]`,
    `@${login(item.user)}`,
    assignees.length && `→${assignees.join(',')}`,
    item.comments && `${item.comments}c`,
    day(item.updated_at),
  );
}

/** The title, facts and description that open a thread. */
export async function openingText(
  item: Item & Pick<Schema<'issue'>, 'body' | 'author_association'>,
  ...facts: string[]
): Promise<string> {
  const own = joined(
    '; ',
    listed('labels', labelsOf(item)),
    listed('assignees', loginsOf(item.assignees)),
    item.milestone && `milestone: ${oneLine(item.milestone.title)}`,
  );
  return joined('\n', `Title: ${oneLine(item.title)}`, own, ...facts, await commentText(item, day(item.created_at)));
}
