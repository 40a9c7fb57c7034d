import { Conflict, count } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import type { Document } from '../text/pager.ts';
import { COMMENT_MARK, commentText, day, joined } from '../text/prose.ts';
import { homeOf, openingText, stateOf } from './format.ts';

/** A read follows a transferred issue, so a write planned from it would be aimed at the wrong one. */
export async function requireUnmoved(repo: Repo, issue: Schema<'issue'>): Promise<void> {
  if (homeOf(issue) !== (await repo.info()).full_name)
    throw new Conflict(`That issue has moved to ${issue.html_url}. Use that address.`);
}

export function issueThread(repo: Repo, issue_number: number): Document {
  return async (place) => {
    const [issue, { data: comments, next }] = await Promise.all([
      repo.get('GET /issues/{issue_number}', { issue_number }),
      repo.page('GET /issues/{issue_number}/comments', { issue_number, per_page: 100 }, place),
    ]);
    const title = joined(
      ', ',
      `${repo.name}#${issue_number}: ${stateOf(issue)} ${issue.pull_request ? 'pull request (get_pull_request has more)' : 'issue'}`,
      homeOf(issue).toLowerCase() !== repo.name.toLowerCase() && `moved to ${issue.html_url}`,
      issue.locked && 'locked',
      issue.comments !== undefined && count(issue.comments, 'comment'),
    );
    const texts = comments.map((comment) => commentText(comment, day(comment.created_at)));
    const body = (await Promise.all(place ? texts : [openingText(issue), ...texts])).join('\n');
    return { parts: [{ title, body, mark: COMMENT_MARK }], next, flows: true };
  };
}
