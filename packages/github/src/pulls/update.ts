import { InvalidInput, type Plan } from '@plugboard/core';
import { propose, requireHead } from '../api/proposal.ts';
import type { Repo } from '../api/repo.ts';
import { runSteps, type Step } from '../api/steps.ts';
import { titleOf } from '../issues/format.ts';
import { joined, listed, shortSha } from '../text/prose.ts';

interface Update {
  title?: string;
  body?: string;
  base?: string;
  state?: 'open' | 'closed';
  /** Logins, or `organisation/team`. */
  reviewers?: string[];
  updateBranch?: boolean;
  expectedHead?: string;
}

const CHECK = 'read it with get_pull_request';

export async function planUpdate(repo: Repo, pull_number: number, update: Update): Promise<Plan> {
  const { reviewers = [], updateBranch, expectedHead, ...fields } = update;
  const pull = await repo.get('GET /pulls/{pull_number}', { pull_number });
  const head = pull.head.sha;
  requireHead(`#${pull_number}`, head, expectedHead);
  const steps: Step[] = [];
  if (Object.keys(fields).length > 0) {
    steps.push({
      name: 'edit',
      send: () => repo.write('PATCH /pulls/{pull_number}', { pull_number, ...fields }, CHECK),
    });
  }
  if (reviewers.length > 0) {
    const asked = {
      pull_number,
      reviewers: reviewers.filter((one) => !one.includes('/')),
      team_reviewers: reviewers.flatMap((one) => one.split('/').slice(1)),
    };
    steps.push({
      name: 'request reviewers',
      send: () => repo.write('POST /pulls/{pull_number}/requested_reviewers', asked, CHECK),
    });
  }
  if (updateBranch) {
    // This commits to the head's repository, which may be a fork.
    repo.session.scope.require(pull.head.repo?.full_name ?? repo.name);
    steps.push({
      name: 'update branch',
      send: () => repo.write('PUT /pulls/{pull_number}/update-branch', { pull_number, expected_head_sha: head }, CHECK),
    });
  }
  if (steps.length === 0)
    throw new InvalidInput('There is nothing to change. Give a title, body, base, state, reviewers or updateBranch.');
  const { title, body, base, state } = fields;
  return propose(repo, {
    action: `Update #${pull_number} at ${shortSha(head)}`,
    about: [titleOf(pull)],
    details: [
      joined(
        '; ',
        state && `state: ${state}`,
        base && `base: ${base}`,
        listed('request reviews', reviewers),
        updateBranch && `merge ${base ?? pull.base.ref} into it`,
      ),
      title && `Title: ${title}`,
      body !== undefined && `Replace the description with:\n${body}`,
    ],
    basis: JSON.stringify([head, body === undefined || pull.body]),
    async apply() {
      await runSteps(repo.session, steps);
      return joined(
        ' ',
        `Updated #${pull_number}.`,
        updateBranch && 'GitHub updates the branch in the background, so its head will change.',
      );
    },
  });
}
