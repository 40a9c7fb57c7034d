import { oneLine } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { formatDay, joinPresent } from '../text/format.ts';

type Release = Schema<'release'>;

/** A draft is private even in a public repository. */
export function noteDrafts(repo: Repo, releases: Release[]): void {
  if (releases.some(({ draft }) => draft)) repo.github.notePrivateRead();
}

export function formatRelease({ tag_name: tag, name, draft, prerelease, published_at: time }: Release): string {
  const title = name !== tag && oneLine(name);
  return joinPresent(' ', tag, title, draft && '(draft)', prerelease && '(prerelease)', formatDay(time));
}
