import { count, defineTool, InvalidInput, z } from '@plugboard/core';
import { requireHead } from '../code/history.ts';
import type { RepoCall } from '../context.ts';
import { formatShortTitle, formatTitle } from '../issues/format.ts';
import { checkLineComments, formatSpan } from '../pulls/line-comments.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { getLogin, shortenSha } from '../text/format.ts';
import { filledText, id, markdown, sha } from './arguments.ts';

const VERBS = { COMMENT: 'Review', APPROVE: 'Approve', REQUEST_CHANGES: 'Request changes to' };
const RISKS = { COMMENT: undefined, APPROVE: 'may allow it to be merged', REQUEST_CHANGES: 'may block its merge' };

const lineComment = z.object({
  path: z.string(),
  line: id,
  startLine: id.optional(),
  side: z.enum(['LEFT', 'RIGHT']).optional(),
  body: filledText,
});

export const reviewPullRequest = defineTool({
  name: 'review_pull_request',
  description:
    "Submit a whole code review, or approve a PR. Lines are as in get_pull_request's diff; a - line needs side LEFT.",
  effect: 'risky',
  input: z.object({
    number: id.optional(),
    event: z.enum(['COMMENT', 'APPROVE', 'REQUEST_CHANGES']),
    body: markdown.optional().describe('Needed unless approving'),
    comments: z.array(lineComment).optional(),
    expectedHead: sha.optional().describe('The head SHA that you read'),
  }),
  async plan({ number, event, body, comments = [], expectedHead }, { repo }: RepoCall) {
    if (event !== 'APPROVE' && !body?.trim())
      throw new InvalidInput(`GitHub needs a body with ${event}. Sum the review up in it.`);
    const pull_number = repo.requireNumber(number);
    const [pull, files] = await Promise.all([
      repo.get('GET /pulls/{pull_number}', { pull_number }),
      comments.length > 0 ? repo.getAll('GET /pulls/{pull_number}/files', { pull_number }) : [],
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
      summary: {
        what: `${VERBS[event]} ${formatShortTitle(pull)}, with ${count(comments.length, 'line comment')}`,
        risk:
          RISKS[event] ?? describeNotified([body, ...comments.map((comment) => comment.body)], [getLogin(pull.user)]),
      },
      action: `Review #${pull_number} at ${shortenSha(head)} with ${event}`,
      about: [formatTitle(pull)],
      details: [body, ...comments.map((comment) => `\nOn ${formatSpan(comment)}:\n${comment.body}`)],
      basis: head,
      async apply() {
        const review = { pull_number, commit_id: head, event, body, comments: placed };
        const check = 'look for it with get_pull_request';
        const { html_url: url } = await repo.write('POST /pulls/{pull_number}/reviews', review, check);
        return `Reviewed with ${count(comments.length, 'line comment')}: ${url}`;
      },
    });
  },
});
