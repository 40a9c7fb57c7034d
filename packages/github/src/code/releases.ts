import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import type { Document } from '../text/pager.ts';
import { day, joined, listed, oneLine, prose } from '../text/prose.ts';

export function releaseRow(
  repo: Repo,
  { tag_name: tag, name, draft, prerelease, published_at: time }: Schema<'release'>,
): string {
  // A draft is private even in a public repository.
  if (draft) repo.session.notePrivateRead();
  return joined(' ', tag, name !== tag && oneLine(name), draft && '(draft)', prerelease && '(prerelease)', day(time));
}

export function releaseDocument(repo: Repo, tag: string | undefined): Document {
  return async () => {
    const release = await (tag ? repo.get('GET /releases/tags/{tag}', { tag }) : repo.get('GET /releases/latest', {}));
    const assets = listed(
      'assets',
      release.assets?.map(({ name, size }) => `${name} (${size} bytes)`),
    );
    return {
      parts: [{ title: 'Release', body: joined('\n', releaseRow(repo, release), assets, await prose(release.body)) }],
    };
  };
}
