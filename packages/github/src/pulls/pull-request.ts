// The diff comes from the list of files, which has none of the diff media type's limits.
import { count, NotFound } from '@plugboard/core';
import type { Batch } from '../api/batches.ts';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { describeChecks, loadChecks } from '../ci/checks.ts';
import { describeDiff, selectFiles } from '../code/diff.ts';
import { formatOpeningPost, formatState, getLogins } from '../issues/format.ts';
import { formatList, joinPresent, type Section, shortenSha } from '../text/format.ts';
import { describeDiscussion } from './discussion.ts';

type Pull = Schema<'pull-request'>;

const MOST_FILES = 3000;

export function formatMergeability({ mergeable, mergeable_state: state }: Pull): string {
  if (typeof mergeable !== 'boolean') return 'mergeability not computed yet';
  return mergeable ? joinPresent(' ', 'no conflicts', state && `(${state})`) : 'has conflicts';
}

async function describePull(repo: Repo, pull: Pull): Promise<Section> {
  const heading = joinPresent(
    ', ',
    `${repo.name}#${pull.number}: ${formatState(pull)} pull request`,
    `head ${shortenSha(pull.head.sha)}`,
    pull.state === 'open' && formatMergeability(pull),
    pull.commits && count(pull.commits, 'commit'),
    pull.changed_files !== undefined && `${count(pull.changed_files, 'file')} +${pull.additions} -${pull.deletions}`,
  );
  const reviewers = [...getLogins(pull.requested_reviewers), ...(pull.requested_teams ?? []).map(({ slug }) => slug)];
  const branches = `${pull.head.label ?? pull.head.ref} into ${pull.base.ref}`;
  const facts = joinPresent('; ', branches, formatList('awaiting review', reviewers));
  return { heading, items: [await formatOpeningPost(pull, facts)] };
}

function warnOfUnlistedFiles({ changed_files: total }: Pull): Section[] {
  const heading = `GitHub lists ${MOST_FILES} of the ${total} files. get_contents reads any at the head.`;
  return total > MOST_FILES ? [{ heading }] : [];
}

/** The first batch opens with the description, checks and discussion. */
export async function loadPull(repo: Repo, pull_number: number, position: string): Promise<Batch<Section[]>> {
  const loading = repo.get('GET /pulls/{pull_number}', { pull_number });
  const loadOpening = (): Promise<Section>[] => [
    loading.then((pull) => describePull(repo, pull)),
    loading.then(async ({ head }) => describeChecks(await loadChecks(repo, head.sha))),
    describeDiscussion(repo, pull_number),
  ];
  const [pull, { data: files, next }, ...opening] = await Promise.all([
    loading,
    repo.getBatch('GET /pulls/{pull_number}/files', { pull_number, per_page: 100 }, position),
    ...(position ? [] : loadOpening()),
  ]);
  return { data: [...opening, describeDiff(files), ...(next ? [] : warnOfUnlistedFiles(pull))], next };
}

/** Only the diff of one file or folder. */
export async function loadPullPath(repo: Repo, pull_number: number, path: string): Promise<Section[]> {
  const [pull, batches] = await Promise.all([
    repo.get('GET /pulls/{pull_number}', { pull_number }),
    repo.getAll('GET /pulls/{pull_number}/files', { pull_number }),
  ]);
  const files = await selectFiles(repo, batches.flat(), path, async () => {
    const basehead = `${pull.base.sha}...${pull.head.sha}`;
    const { merge_base_commit: mergeBase } = await repo.get('GET /compare/{basehead}', { basehead, per_page: 1 });
    return { before: mergeBase.sha, after: pull.head.sha };
  });
  const warnings = warnOfUnlistedFiles(pull);
  if (files.length > 0) return [{ heading: `Head ${shortenSha(pull.head.sha)}` }, describeDiff(files), ...warnings];
  throw new NotFound(
    joinPresent(' ', 'No listed file is at that path. Leave path out to see them all.', warnings[0]?.heading),
  );
}
