import type { Repo } from '../api/repo.ts';
import type { Write } from '../api/writes.ts';
import { formatList, joinPresent } from '../text/format.ts';
import { getLabels, getLogins, type Issue } from './format.ts';
import { includesName, warnOfDropped } from './labels.ts';

export interface IssueChange {
  addLabels?: string[];
  removeLabels?: string[];
  assign?: string[];
  unassign?: string[];
  state?: keyof typeof STATES;
  title?: string;
  body?: string;
  comment?: string;
}

const STATES = {
  open: { words: 'reopen', state: 'open', reason: 'reopened' },
  closed: { words: 'close as completed', state: 'closed', reason: 'completed' },
  not_planned: { words: 'close as not planned', state: 'closed', reason: 'not_planned' },
} as const;

export function describeChange(change: IssueChange): string {
  const { addLabels, removeLabels, assign, unassign, state, title, body, comment } = change;
  return joinPresent(
    '; ',
    formatList('add labels', addLabels),
    formatList('remove labels', removeLabels),
    formatList('assign', assign),
    formatList('unassign', unassign),
    state && STATES[state].words,
    title && 'rename',
    body !== undefined && (body.trim() ? `replace the description with:\n${body}\n` : 'ERASE the description'),
    comment && `comment:\n${comment}`,
  );
}

/** Labels and assignees have their own endpoints, which leave the others in place. */
export function listWrites(repo: Repo, issue: Issue, change: IssueChange): Write[] {
  const { addLabels: labels = [], removeLabels = [], assign = [], unassign = [], title, body, comment } = change;
  const issue_number = issue.number;
  const check = `read #${issue_number} with get_issue`;
  const writes: Write[] = [];
  const add = (name: string, send: Write['send']): void => void writes.push({ name: `#${issue_number} ${name}`, send });

  if (labels.length > 0) {
    add('label', async () => {
      const result = await repo.write('POST /issues/{issue_number}/labels', { issue_number, labels } as never, check);
      return warnOfDropped({ labels: result }, { labels });
    });
  }
  for (const name of getLabels(issue).filter((label) => includesName(removeLabels, label))) {
    add('unlabel', () => repo.write('DELETE /issues/{issue_number}/labels/{name}', { issue_number, name }, check));
  }
  if (assign.length > 0) {
    const params = { issue_number, assignees: assign };
    add('assign', async () =>
      warnOfDropped(await repo.write('POST /issues/{issue_number}/assignees', params, check), params),
    );
  }
  if (unassign.length > 0) {
    const params = { issue_number, assignees: unassign };
    add('unassign', async () => {
      const { assignees } = await repo.write('DELETE /issues/{issue_number}/assignees', params, check);
      const isKept = getLogins(assignees).some((login) => includesName(unassign, login));
      return isKept && 'GitHub kept an assignee: removing one needs push access.';
    });
  }
  if (comment) {
    add('comment', () => repo.write('POST /issues/{issue_number}/comments', { issue_number, body: comment }, check));
  }
  if (change.state || title || body !== undefined) {
    const { state, reason } = change.state ? STATES[change.state] : {};
    const params = { issue_number, title, body, state, state_reason: issue.pull_request ? undefined : reason };
    const name = joinPresent(
      ' and ',
      title && 'rename',
      body !== undefined && 'replace description',
      state && 'set state',
    );
    add(name, () => repo.write('PATCH /issues/{issue_number}', params, check));
  }
  return writes;
}
