import { defineTool, type Tool, z } from '@plugboard/core';
import { propose } from '../api/proposal.ts';
import { filled, type GitHubCall, message, names, open, type RepoArgument } from '../call.ts';
import { dropped, newLabelNotes } from '../issues/labels.ts';
import { joined, listed } from '../text/prose.ts';

export const createIssue = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'create_issue',
    description: 'Create an issue.',
    effect: 'risky',
    input: z.object({ repo: repoArgument, title: filled, body: message.optional(), labels: names, assignees: names }),
    async plan({ repo: name, ...issue }, call: GitHubCall) {
      const repo = await open(call, name);
      const { title, body, labels = [], assignees } = issue;
      return propose(repo, {
        action: 'Create an issue',
        details: [
          `Title: ${title}`,
          joined('; ', listed('Labels', labels), listed('Assignees', assignees)),
          ...(await newLabelNotes(repo, labels)),
          body && `\n${body}`,
        ],
        async apply() {
          const created = await repo.write('POST /issues', issue, 'look for it with list_issues');
          return joined('\n', `Created #${created.number}: ${created.html_url}`, dropped(created, labels, assignees));
        },
      });
    },
  });
