import { defineTool, type Tool, z } from '@plugboard/core';
import type { Page, Schema } from '../api/types.ts';
import { type GitHubCall, names, open, type RepoArgument, since, state, text } from '../call.ts';
import { itemRow, labelsOf, loginsOf, ROW_LEGEND } from '../issues/format.ts';
import { gather, listLeaf, PAGE_SIZE } from '../text/lists.ts';
import { cursorAt, paged } from '../text/pager.ts';
import { login } from '../text/prose.ts';

const output = z.object({
  issues: z.array(
    z.object({
      number: z.int(),
      title: z.string(),
      state: z.string(),
      author: z.string(),
      labels: z.array(z.string()),
      assignees: z.array(z.string()),
      comments: z.int(),
      updated: z.string(),
    }),
  ),
  nextCursor: text,
});

export const listIssues = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'list_issues',
    description:
      'Issues as rows, newest first; 30 open ones by default. In any tool, repo may be a pasted GitHub URL, which also gives the number, run, ref or path.',
    effect: 'read',
    input: z.object({
      repo: repoArgument,
      state,
      labels: names,
      assignee: text.describe('A login, none or *'),
      author: text,
      since,
      limit: z.int().min(1).max(100).optional(),
      cursor: text,
    }),
    output,
    async run({ repo: name, labels, author, limit = PAGE_SIZE, cursor, ...filters }, call: GitHubCall) {
      const repo = await open(call, name);
      const params = {
        ...filters,
        assignee: filters.assignee || undefined,
        labels: labels?.join(',') || undefined,
        creator: author || undefined,
        per_page: 100,
      };
      let page: Page<Schema<'issue'>[]> = { data: [] };
      const rows = await paged(
        async (place) => {
          page = await gather(
            (at) => repo.page('GET /issues', params, at),
            place,
            limit,
            (issue) => !issue.pull_request,
          );
          return listLeaf(page, 'issue', itemRow, ROW_LEGEND);
        },
        call.budget,
        cursor,
      );
      const issues = page.data.map((issue) => ({
        number: issue.number,
        title: issue.title,
        state: issue.state,
        author: login(issue.user),
        labels: labelsOf(issue),
        assignees: loginsOf(issue.assignees),
        comments: issue.comments,
        updated: issue.updated_at,
      }));
      return { data: { issues, nextCursor: page.next && cursorAt(page.next) }, render: () => rows };
    },
  });
