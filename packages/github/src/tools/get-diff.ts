import { count, defineTool, InvalidInput, optionalName, z } from '@plugboard/core';
import type { Batch } from '../api/batches.ts';
import type { Repo } from '../api/repo.ts';
import { describeDiff, selectFiles } from '../code/diff.ts';
import { formatByline, formatCommit } from '../code/history.ts';
import { tidyPath } from '../code/trees.ts';
import type { RepoCall } from '../context.ts';
import { pageSections } from '../replies/sections.ts';
import { requireArgument } from '../scope/link.ts';
import { joinPresent, type Section, shortenSha } from '../text/format.ts';

const BATCH_SIZE = 100;
const MOST_COMPARED_FILES = 300;
const MOST_COMMIT_FILES = 3000;

/** Its batches are of files. */
async function loadCommit(repo: Repo, ref: string, path: string, position: string): Promise<Batch<Section[]>> {
  const { data: commit, next } = await repo.getBatch('GET /commits/{ref}', { ref, per_page: BATCH_SIZE }, position);
  const { sha, parents = [], stats, files: changed = [] } = commit;
  const files = await selectFiles(repo, changed, path, async () => ({ before: parents[0]?.sha, after: sha }));
  const heading = joinPresent(
    ', ',
    `Commit ${sha}`,
    ...parents.map((parent) => `parent ${shortenSha(parent.sha)}`),
    stats && `+${stats.additions} -${stats.deletions}`,
  );
  const sections: Section[] = position ? [] : [{ heading, items: [formatByline(commit), commit.commit.message] }];
  if (files.length > 0 || !next) sections.push(describeDiff(files));
  if (!next && Number(position) * BATCH_SIZE >= MOST_COMMIT_FILES) {
    sections.push({ heading: `GitHub lists at most ${MOST_COMMIT_FILES} files.` });
  }
  return { data: sections, next };
}

/** Its batches are of commits. The first has all the files. */
async function loadComparison(
  repo: Repo,
  base: string,
  head: string,
  path: string,
  position: string,
): Promise<Batch<Section[]>> {
  const params = { basehead: `${base}...${head}`, per_page: BATCH_SIZE };
  const { data, next } = await repo.getBatch('GET /compare/{basehead}', params, position);
  const commits = { heading: count(data.commits.length, 'commit'), items: data.commits.map(formatCommit) };
  if (position) return { data: [commits], next };
  const { files: changed = [], merge_base_commit: mergeBase } = data;
  const diff = describeDiff(
    await selectFiles(repo, changed, path, async () => ({ before: mergeBase.sha, after: head })),
  );
  const heading = joinPresent(
    '. ',
    `${count(data.ahead_by, 'commit')} ahead and ${data.behind_by} behind; merge base ${shortenSha(mergeBase.sha)}`,
    changed.length >= MOST_COMPARED_FILES &&
      `GitHub lists only the first ${MOST_COMPARED_FILES} files: for the rest, compare a shorter range`,
  );
  return path ? { data: [{ heading }, diff] } : { data: [{ heading }, commits, diff], next };
}

export const getDiff = defineTool({
  name: 'get_diff',
  description: 'One commit with its diff or, given base, compare branches as base...ref.',
  effect: 'read',
  input: z.object({ ref: optionalName, base: optionalName, path: optionalName, cursor: optionalName }),
  async run(input, { repo, scope }: RepoCall) {
    const linkedRef = repo.link.ref ?? repo.link.commit;
    if (repo.link.number && !linkedRef && !input.ref)
      throw new InvalidInput("For a pull request's diff, use get_pull_request.");
    const ref = requireArgument('ref', input.ref, linkedRef);
    if (/\w\.{2,3}\w/.test(ref)) throw new InvalidInput('For a range, give its start as base and its end as ref.');
    const base = input.base ?? repo.link.base;
    const path = tidyPath(input.path);
    if (!base) return pageSections((position) => loadCommit(repo, ref, path, position), input.cursor);
    // "owner:branch" reads from a fork, whose name the reply does not give.
    if (scope.isLimited && `${base}${ref}`.includes(':')) throw scope.refuse('A fork');
    return pageSections((position) => loadComparison(repo, base, ref, path, position), input.cursor);
  },
});
