import { defineTool, InvalidInput, oneLine, z } from '@plugboard/core';
import type { RepoCall } from '../context.ts';
import { formatTitle } from '../issues/format.ts';
import { getIssueToChange } from '../issues/thread.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { id, markdown } from './arguments.ts';

export const addComment = defineTool({
  name: 'add_comment',
  description: 'Comment on an issue or pull request, or reply in a review thread.',
  effect: 'risky',
  input: z.object({ number: id.optional(), body: markdown, thread: id.optional().describe('From get_pull_request') }),
  async plan({ number: givenNumber, body, thread: givenThread }, { repo }: RepoCall) {
    if (!body.trim()) throw new InvalidInput('The comment is empty. Give it a body.');
    const number = repo.requireNumber(givenNumber);
    const thread = givenThread ?? repo.link.thread;
    const [issue, parent] = await Promise.all([
      getIssueToChange(repo, number),
      thread ? repo.get('GET /pulls/comments/{comment_id}', { comment_id: thread }) : undefined,
    ]);
    if (parent && !parent.pull_request_url.endsWith(`/${number}`)) {
      throw new InvalidInput(`Thread ${thread} is not on #${number}. get_pull_request lists its threads.`);
    }
    // GitHub takes a reply only to the comment that began the thread.
    const comment_id = parent?.in_reply_to_id ?? thread;
    return propose(repo, {
      summary: {
        what: `Comment on ${formatTitle(issue)}`,
        risk: describeNotified([body]) ?? 'notifies its subscribers',
      },
      action: comment_id ? `Reply in thread ${comment_id} of #${number}` : `Comment on #${number}`,
      about: [formatTitle(issue), ...(parent ? [oneLine(parent.body, 256)] : [])],
      details: [body],
      async apply() {
        const check = `look for it with ${comment_id ? 'get_pull_request' : 'get_issue'}`;
        const created = comment_id
          ? await repo.write(
              'POST /pulls/{pull_number}/comments/{comment_id}/replies',
              { pull_number: number, comment_id, body },
              check,
            )
          : await repo.write('POST /issues/{issue_number}/comments', { issue_number: number, body }, check);
        return `Commented: ${created.html_url}`;
      },
    });
  },
});
