import { count, defineTool, optionalName, page, readCursor, z } from '@plugboard/core';
import { loadAtLeast } from '../api/batches.ts';
import type { Schema } from '../api/types.ts';
import type { RepoCall } from '../context.ts';
import { formatIssue, getLabels, getLogins } from '../issues/format.ts';
import { LIST_LENGTH } from '../replies/list.ts';
import { getLogin } from '../text/format.ts';
import { names, since, state } from './arguments.ts';

const LEGEND = '(number title [labels] @author →assignees comments updated)';

const issueData = z.object({
  number: z.int(),
  title: z.string(),
  state: z.string(),
  author: z.string(),
  labels: z.array(z.string()),
  assignees: z.array(z.string()),
  comments: z.int(),
  updated: z.string(),
});

function toData(issue: Schema<'issue'>): z.output<typeof issueData> {
  return {
    number: issue.number,
    title: issue.title,
    state: issue.state,
    author: getLogin(issue.user),
    labels: getLabels(issue),
    assignees: getLogins(issue.assignees),
    comments: issue.comments,
    updated: issue.updated_at,
  };
}

export const listIssues = defineTool({
  name: 'list_issues',
  description:
    'GitHub issues (bugs, tickets), newest first; 30 open ones by default. In any tool, repo may be a pasted GitHub URL, which also gives the number, run, ref or path.',
  effect: 'read',
  input: z.object({
    state,
    labels: names,
    assignee: optionalName.describe('A login, none or *'),
    author: optionalName,
    since,
    limit: z.int().min(1).max(100).optional(),
    cursor: optionalName,
  }),
  output: z.object({ issues: z.array(issueData), nextCursor: z.string().optional() }),
  async run({ labels, author, limit = LIST_LENGTH, cursor: givenCursor, ...filters }, { repo }: RepoCall) {
    const cursor = readCursor(givenCursor);
    const params = { ...filters, labels: labels?.join(',') || undefined, creator: author, per_page: 100 };
    const issues = await loadAtLeast(limit, cursor, async (position) => {
      const { data, next } = await repo.getBatch('GET /issues', params, position);
      return { data: data.filter((issue) => !issue.pull_request), next };
    });
    return page({
      heading: (shown) => (shown.length > 0 ? `${count(shown.length, 'issue')} ${LEGEND}` : '0 issues'),
      items: issues.data,
      format: formatIssue,
      untrusted: 'prose',
      limit,
      paging: { cursor, position: ({ position }) => position, nextPosition: issues.next },
      data: (shown, { next }) => ({ issues: shown.map(toData), nextCursor: next.cursor }),
    });
  },
});
