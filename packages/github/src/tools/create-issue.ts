import { defineTool, z } from '@plugboard/core';
import type { RepoCall } from '../context.ts';
import { warnOfDropped, warnOfNewLabels } from '../issues/labels.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { formatList, joinPresent, quoteTitle } from '../text/format.ts';
import { filledText, markdown, names } from './arguments.ts';

export const createIssue = defineTool({
  name: 'create_issue',
  description: 'Create a GitHub issue: report a bug or request a feature.',
  effect: 'risky',
  input: z.object({ title: filledText, body: markdown.optional(), labels: names, assignees: names }),
  async plan(issue, { repo }: RepoCall) {
    const { title, body, labels = [], assignees } = issue;
    return propose(repo, {
      summary: { what: `Create the issue ${quoteTitle(title)}`, risk: describeNotified([body], assignees) },
      action: 'Create an issue',
      details: [
        `Title: ${title}`,
        joinPresent('; ', formatList('Labels', labels), formatList('Assignees', assignees)),
        ...(await warnOfNewLabels(repo, labels)),
        body && `\n${body}`,
      ],
      async apply() {
        const created = await repo.write('POST /issues', issue, 'look for it with list_issues');
        return joinPresent('\n', `Created #${created.number}: ${created.html_url}`, warnOfDropped(created, issue));
      },
    });
  },
});
