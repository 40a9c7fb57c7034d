import { oneLine } from '@plugboard/core';
import type { Batch } from '../api/batches.ts';
import type { GitHub } from '../api/github.ts';
import { formatIssue, getRepoName } from '../issues/format.ts';
import { formatDay, joinPresent } from '../text/format.ts';
import { type Hit, keepInScope, runSearch } from './search.ts';

function loadReviewRequests(github: GitHub, position: string): Promise<Batch<Hit[]>> {
  return runSearch(github, { kind: 'pulls', query: 'is:open review-requested:@me' }, position);
}

async function loadAssigned(github: GitHub, position: string): Promise<Batch<Hit[]>> {
  const params = { filter: 'assigned', sort: 'updated', per_page: 100 } as const;
  const { data, next } = await github.getBatch('GET /issues', params, position);
  const hits = data.map((issue) => {
    const repo = getRepoName(issue);
    return { repo, isPrivate: issue.repository?.private, text: repo + formatIssue(issue) };
  });
  return { data: await keepInScope(github, hits), next };
}

async function loadNotifications(github: GitHub, position: string): Promise<Batch<Hit[]>> {
  const { data, next } = await github.getBatch('GET /notifications', { per_page: 50 }, position);
  const hits = data.map(({ repository, subject, reason, updated_at: time }) => {
    const number = /\/(?:issues|pulls)\/(\d+)$/.exec(subject.url ?? '')?.[1];
    const name = joinPresent('#', repository.full_name, number);
    const text = joinPresent(' ', name, oneLine(subject.title), `(${subject.type}, ${reason})`, formatDay(time));
    return { repo: repository.full_name, isPrivate: repository.private, text };
  });
  return { data: await keepInScope(github, hits), next };
}

export const INBOX_LOADERS = { reviews: loadReviewRequests, assigned: loadAssigned, notifications: loadNotifications };
