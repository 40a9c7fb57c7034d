import { defineTool, InvalidInput, type Tool, z } from '@plugboard/core';
import { propose } from '../api/proposal.ts';
import { type GitHubCall, id, message, open, type RepoArgument } from '../call.ts';
import { titleOf } from '../issues/format.ts';
import { requireUnmoved } from '../issues/thread.ts';
import { oneLine } from '../text/prose.ts';

export const addComment = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'add_comment',
    description: 'Comment on an issue or pull request, or reply in a review thread.',
    effect: 'risky',
    input: z.object({
      repo: repoArgument,
      number: id.optional(),
      body: message,
      thread: id.optional().describe('From get_pull_request'),
    }),
    async plan({ repo: name, number: given, body, thread: givenThread }, call: GitHubCall) {
      if (!body.trim()) throw new InvalidInput('The comment is empty. Give it a body.');
      const repo = await open(call, name);
      const [number, thread] = [repo.number(given), givenThread ?? repo.link.thread];
      const [issue, parent] = await Promise.all([
        repo.get('GET /issues/{issue_number}', { issue_number: number }),
        thread ? repo.get('GET /pulls/comments/{comment_id}', { comment_id: thread }) : undefined,
      ]);
      await requireUnmoved(repo, issue);
      if (parent && !parent.pull_request_url.endsWith(`/${number}`))
        throw new InvalidInput(`Thread ${thread} is not on #${number}. get_pull_request lists its threads.`);
      // GitHub takes a reply only to the comment that began the thread.
      const comment_id = parent?.in_reply_to_id ?? thread;
      return propose(repo, {
        action: comment_id ? `Reply in thread ${comment_id} of #${number}` : `Comment on #${number}`,
        about: [titleOf(issue), ...(parent ? [oneLine(parent.body)] : [])],
        details: [body],
        async apply() {
          const { html_url: url } = await (comment_id
            ? repo.write(
                'POST /pulls/{pull_number}/comments/{comment_id}/replies',
                { pull_number: number, comment_id, body },
                'look for it with get_pull_request',
              )
            : repo.write(
                'POST /issues/{issue_number}/comments',
                { issue_number: number, body },
                'look for it with get_issue',
              ));
          return `Commented: ${url}`;
        },
      });
    },
  });
