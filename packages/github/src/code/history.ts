import { Conflict, NotFound, oneLine } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { formatDay, joinPresent, shortenSha } from '../text/format.ts';

export type Commit = Schema<'commit'>;

const LONGEST_SUBJECT = 256;

export function formatByline({ sha, author, commit }: Commit): string {
  const name = author?.login ? `@${author.login}` : oneLine(commit.author?.name, LONGEST_SUBJECT);
  return joinPresent(' ', shortenSha(sha), formatDay(commit.author?.date), name);
}

export function formatCommit(commit: Commit): string {
  const [subject] = commit.commit.message.split('\n');
  return `${formatByline(commit)} ${oneLine(subject, LONGEST_SUBJECT)}`;
}

/** The commit that a branch, tag or SHA names; without one, the head of the default branch. */
export async function getCommit(repo: Repo, ref: string | undefined): Promise<Commit> {
  const [commit] = await repo.get('GET /commits', { sha: ref, per_page: 1 });
  if (!commit) throw new NotFound('There is no commit at that ref. list_refs shows the branches and tags.');
  return commit;
}

/** `expected` may be abbreviated. */
export function requireHead(what: string, actual: string, expected: string | undefined): void {
  if (expected === undefined || actual.startsWith(expected.toLowerCase())) return;
  throw new Conflict(
    `Nothing was changed: ${what} is at ${actual.slice(0, 12)}, not ${expected}. Read what is new first.`,
  );
}
