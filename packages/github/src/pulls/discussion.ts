import { count } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import type { Part } from '../text/pager.ts';
import { COMMENT_MARK, commentText, day, joined, pathText } from '../text/prose.ts';

type LineComment = Schema<'pull-request-review-comment'>;

function placeOf({ path, line, original_line, start_line, side, subject_type }: LineComment): string {
  if (subject_type === 'file') return pathText(path);
  const lines = line
    ? joined('-', start_line && String(start_line), String(line))
    : `${original_line ?? '?'} (outdated)`;
  return `${pathText(path)}:${lines}${side === 'LEFT' ? ' (old side)' : ''}`;
}

async function threadTexts(comments: LineComment[]): Promise<string[]> {
  const threads = new Map<number, string[]>();
  for (const comment of comments) {
    const root = Number(comment.in_reply_to_id ?? comment.id);
    const texts = threads.get(root) ?? [];
    texts.push(
      await commentText(
        comment,
        day(comment.created_at),
        texts.length > 0 ? 'replies' : `thread ${root} on ${placeOf(comment)}`,
      ),
    );
    threads.set(root, texts);
  }
  return [...threads.values()].map((texts) => texts.join('\n'));
}

/** Every review, line thread and comment of a pull request. */
export async function discussionPart(repo: Repo, pull_number: number): Promise<Part> {
  const [reviewPages, linePages, commentPages] = await Promise.all([
    repo.all('GET /pulls/{pull_number}/reviews', { pull_number }),
    repo.all('GET /pulls/{pull_number}/comments', { pull_number }),
    repo.all('GET /issues/{issue_number}/comments', { issue_number: pull_number }),
  ]);
  // Each reply in a thread also makes an empty review, which says nothing.
  const reviews = reviewPages.flat().filter(({ state, body }) => body || state !== 'COMMENTED');
  const threads = await threadTexts(linePages.flat());
  const comments = commentPages.flat();
  const texts = await Promise.all([
    ...reviews.map((review) => commentText(review, day(review.submitted_at), `review: ${review.state.toLowerCase()}`)),
    ...threads,
    ...comments.map((comment) => commentText(comment, day(comment.created_at))),
  ]);
  const title = [
    count(reviews.length, 'review'),
    count(threads.length, 'thread'),
    count(comments.length, 'comment'),
  ].join(', ');
  return { title, body: texts.join('\n'), mark: COMMENT_MARK };
}
