import { oneLine } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import type { Write } from '../api/writes.ts';
import { formatList, joinPresent } from '../text/format.ts';

type Pull = Schema<'pull-request'>;

export interface PullUpdate {
  title?: string;
  body?: string;
  base?: string;
  state?: 'open' | 'closed';
  /** Logins, or `organisation/team`. */
  reviewers?: string[];
  updateBranch?: boolean;
}

const CHECK = 'read it with get_pull_request';

export function describeUpdate(pull: Pull, { title, body, base, state, reviewers, updateBranch }: PullUpdate): string {
  return joinPresent(
    '\n',
    state && `State: ${pull.state} → ${state}`,
    base && `Base: ${pull.base.ref} → ${base}`,
    formatList('Request reviews', reviewers),
    updateBranch && `Merge ${base ?? pull.base.ref} into it`,
    title && `Title: ${oneLine(pull.title)} → ${title}`,
    body !== undefined && (body.trim() ? `Replace the description with:\n${body}` : 'ERASE the description'),
  );
}

export function listPullWrites(
  repo: Repo,
  pull: Pull,
  { reviewers = [], updateBranch, ...fields }: PullUpdate,
): Write[] {
  const pull_number = pull.number;
  const writes: Write[] = [];
  if (Object.keys(fields).length > 0) {
    writes.push({
      name: `replace ${Object.keys(fields).join(', ').replace('body', 'description')}`,
      send: () => repo.write('PATCH /pulls/{pull_number}', { pull_number, ...fields }, CHECK),
    });
  }
  if (reviewers.length > 0) {
    const params = {
      pull_number,
      reviewers: reviewers.filter((name) => !name.includes('/')),
      team_reviewers: reviewers.flatMap((name) => name.split('/').slice(1)),
    };
    writes.push({
      name: 'request reviewers',
      send: () => repo.write('POST /pulls/{pull_number}/requested_reviewers', params, CHECK),
    });
  }
  if (updateBranch) {
    // This commits to the head's repository, which may be a fork.
    repo.github.scope.require(pull.head.repo?.full_name ?? repo.name);
    const params = { pull_number, expected_head_sha: pull.head.sha };
    writes.push({
      name: 'update branch',
      send: () => repo.write('PUT /pulls/{pull_number}/update-branch', params, CHECK),
    });
  }
  return writes;
}
