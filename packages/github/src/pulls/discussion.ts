import { count, exactName } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import type { Section } from '../text/format.ts';
import { formatComment } from '../text/markdown.ts';

type ReviewComment = Schema<'pull-request-review-comment'>;

function formatLocation({ path, line, original_line, start_line, side, subject_type }: ReviewComment): string {
  if (subject_type === 'file') return exactName(path);
  const range = start_line ? `${start_line}-${line}` : line;
  const lines = line ? range : `${original_line ?? '?'} (outdated)`;
  return `${exactName(path)}:${lines}${side === 'LEFT' ? ' (old side)' : ''}`;
}

async function formatThreads(comments: ReviewComment[]): Promise<string[]> {
  const threads = new Map<number, string[]>();
  for (const comment of comments) {
    const id = Number(comment.in_reply_to_id ?? comment.id);
    const earlier = threads.get(id) ?? [];
    const remark = earlier.length > 0 ? 'replies' : `thread ${id} on ${formatLocation(comment)}`;
    threads.set(id, [...earlier, await formatComment(comment, remark)]);
  }
  return [...threads.values()].map((texts) => texts.join('\n'));
}

/** Every review, line thread and comment of a pull request. */
export async function describeDiscussion(repo: Repo, pull_number: number): Promise<Section> {
  const [reviewBatches, threadBatches, commentBatches] = await Promise.all([
    repo.getAll('GET /pulls/{pull_number}/reviews', { pull_number }),
    repo.getAll('GET /pulls/{pull_number}/comments', { pull_number }),
    repo.getAll('GET /issues/{issue_number}/comments', { issue_number: pull_number }),
  ]);
  // Each reply in a thread also makes an empty review, which says nothing.
  const reviews = reviewBatches.flat().filter(({ state, body }) => body || state !== 'COMMENTED');
  const threads = await formatThreads(threadBatches.flat());
  const comments = commentBatches.flat();
  const items = await Promise.all([
    ...reviews.map((review) => formatComment(review, `review: ${review.state.toLowerCase()}`)),
    ...threads,
    ...comments.map((comment) => formatComment(comment)),
  ]);
  const counts = [count(reviews.length, 'review'), count(threads.length, 'thread'), count(comments.length, 'comment')];
  return { heading: counts.join(', '), items };
}
