import { count, defineTool, InvalidInput, type Tool, z } from '@plugboard/core';
import { propose, requireHead } from '../api/proposal.ts';
import { filled, type GitHubCall, id, message, open, type RepoArgument, sha } from '../call.ts';
import { titleOf } from '../issues/format.ts';
import { checkLineComments, spanOf } from '../pulls/line-comments.ts';
import { shortSha } from '../text/prose.ts';

const lineComment = z.object({
  path: z.string(),
  line: id,
  startLine: id.optional(),
  side: z.enum(['LEFT', 'RIGHT']).optional(),
  body: filled,
});

export const reviewPullRequest = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'review_pull_request',
    description: "Submit a whole review. Lines are as in get_pull_request's diff; a - line needs side LEFT.",
    effect: 'risky',
    input: z.object({
      repo: repoArgument,
      number: id.optional(),
      event: z.enum(['COMMENT', 'APPROVE', 'REQUEST_CHANGES']),
      body: message.optional().describe('Needed unless approving'),
      comments: z.array(lineComment).optional(),
      expectedHead: sha.optional().describe('The head SHA that you read'),
    }),
    async plan({ repo: name, number, event, body, comments = [], expectedHead }, call: GitHubCall) {
      if (event !== 'APPROVE' && !body?.trim())
        throw new InvalidInput(`GitHub needs a body with ${event}. Sum the review up in it.`);
      const repo = await open(call, name);
      const pull_number = repo.number(number);
      const [pull, files] = await Promise.all([
        repo.get('GET /pulls/{pull_number}', { pull_number }),
        comments.length > 0 ? repo.all('GET /pulls/{pull_number}/files', { pull_number }) : [],
      ]);
      const head = pull.head.sha;
      requireHead(`#${pull_number}`, head, expectedHead);
      checkLineComments(comments, files.flat());
      const placed = comments.map(({ startLine, side = 'RIGHT', ...comment }) => ({
        ...comment,
        side,
        ...(startLine && startLine < comment.line && { start_line: startLine, start_side: side }),
      }));
      return propose(repo, {
        action: `Review #${pull_number} at ${shortSha(head)} with ${event}`,
        about: [titleOf(pull)],
        details: [body, ...comments.map((comment) => `\nOn ${spanOf(comment)}:\n${comment.body}`)],
        basis: head,
        async apply() {
          const review = { pull_number, commit_id: head, event, body, comments: placed };
          const { html_url: url } = await repo.write(
            'POST /pulls/{pull_number}/reviews',
            review,
            'look for it with get_pull_request',
          );
          return `Reviewed with ${count(comments.length, 'line comment')}: ${url}`;
        },
      });
    },
  });
