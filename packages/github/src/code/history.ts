import { count, NotFound } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { diffPart } from '../pulls/diff.ts';
import { filesAt } from '../pulls/large-file.ts';
import { rowsPart } from '../text/lists.ts';
import type { Document, Part } from '../text/pager.ts';
import { day, joined, oneLine, shortSha } from '../text/prose.ts';

type Commit = Schema<'commit'>;

const MOST_COMPARED_FILES = 300;
const MOST_COMMIT_FILES = 3000;

const byline = ({ sha, author, commit }: Commit): string =>
  joined(
    ' ',
    shortSha(sha),
    day(commit.author?.date),
    author?.login ? `@${author.login}` : oneLine(commit.author?.name),
  );

export const commitRow = (commit: Commit): string =>
  `${byline(commit)} ${oneLine(commit.commit.message.split('\n')[0])}`;

/** The commit that a branch, tag or SHA names; without one, the head of the default branch. */
export async function commitAt(repo: Repo, ref: string | undefined): Promise<Commit> {
  const [commit] = await repo.get('GET /commits', { sha: ref, per_page: 1 });
  if (!commit) throw new NotFound('There is no commit at that ref. list_refs shows the branches and tags.');
  return commit;
}

export function commitDocument(repo: Repo, ref: string, path: string | undefined): Document {
  return async (place) => {
    const { data: commit, next } = await repo.page('GET /commits/{ref}', { ref, per_page: 100 }, place);
    const { sha, parents = [], stats, files: changed = [] } = commit;
    const files = await filesAt(repo, changed, path, async () => ({ before: parents[0]?.sha, after: sha }));
    const title = joined(
      ', ',
      `Commit ${sha}`,
      ...parents.map((one) => `parent ${shortSha(one.sha)}`),
      stats && `+${stats.additions} -${stats.deletions}`,
    );
    const parts: Part[] = place ? [] : [{ title, body: `${byline(commit)}\n${commit.commit.message}` }];
    if (files.length > 0 || !next) parts.push(diffPart(files));
    if (!next && Number(place) * 100 >= MOST_COMMIT_FILES)
      parts.push({ title: `GitHub lists at most ${MOST_COMMIT_FILES} files.` });
    return { parts, next, flows: true };
  };
}

export function comparisonDocument(repo: Repo, base: string, head: string, path: string | undefined): Document {
  // "owner:branch" reads from a fork, whose name the reply does not give.
  if (repo.session.scope.isLimited && `${base}${head}`.includes(':')) throw repo.session.scope.refusal('A fork');
  return async (place) => {
    const { data, next } = await repo.page(
      'GET /compare/{basehead}',
      { basehead: `${base}...${head}`, per_page: 100 },
      place,
    );
    const commits = rowsPart('commit', data.commits.map(commitRow));
    if (place) return { parts: [commits], next, flows: true };
    const { files: changed = [], merge_base_commit: start } = data;
    const files = await filesAt(repo, changed, path, async () => ({ before: start.sha, after: head }));
    const title = joined(
      '. ',
      `${count(data.ahead_by, 'commit')} ahead and ${data.behind_by} behind; merge base ${shortSha(start.sha)}`,
      changed.length >= MOST_COMPARED_FILES &&
        `GitHub lists only the first ${MOST_COMPARED_FILES} files: for the rest, compare a shorter range`,
    );
    return path
      ? { parts: [{ title }, diffPart(files)] }
      : { parts: [{ title }, commits, diffPart(files)], next, flows: true };
  };
}
