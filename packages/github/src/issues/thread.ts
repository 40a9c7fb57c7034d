import { Conflict, count } from '@plugboard/core';
import type { Batch } from '../api/batches.ts';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { joinPresent, type Section } from '../text/format.ts';
import { formatComment } from '../text/markdown.ts';
import { formatOpeningPost, formatState, getRepoName } from './format.ts';

/** A read follows a transferred issue, so a write planned from it would be aimed at the wrong one. */
export async function getIssueToChange(repo: Repo, issue_number: number): Promise<Schema<'issue'>> {
  const issue = await repo.get('GET /issues/{issue_number}', { issue_number });
  if (getRepoName(issue) === (await repo.getInfo()).full_name) return issue;
  throw new Conflict(`That issue has moved to ${issue.html_url}. Use that address.`);
}

export async function loadThread(repo: Repo, issue_number: number, position: string): Promise<Batch<Section[]>> {
  const [issue, { data: comments, next }] = await Promise.all([
    repo.get('GET /issues/{issue_number}', { issue_number }),
    repo.getBatch('GET /issues/{issue_number}/comments', { issue_number, per_page: 100 }, position),
  ]);
  const kind = issue.pull_request ? 'pull request (get_pull_request has more)' : 'issue';
  const heading = joinPresent(
    ', ',
    `${repo.name}#${issue_number}: ${formatState(issue)} ${kind}`,
    getRepoName(issue).toLowerCase() !== repo.name.toLowerCase() && `moved to ${issue.html_url}`,
    issue.locked && 'locked',
    issue.comments !== undefined && count(issue.comments, 'comment'),
  );
  const texts = comments.map((comment) => formatComment(comment));
  const items = await Promise.all(position ? texts : [formatOpeningPost(issue), ...texts]);
  return { data: [{ heading, items }], next };
}
