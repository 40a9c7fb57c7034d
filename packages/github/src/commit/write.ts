import type { Repo } from '../api/repo.ts';
import { isUtf8Text } from '../code/bytes.ts';
import type { Commit } from '../code/history.ts';
import { shortenSha } from '../text/format.ts';
import type { FileChange } from './file-change.ts';

interface NewCommit {
  branch: string;
  isNewBranch: boolean;
  parent: Commit;
  message: string;
  changes: FileChange[];
}

/** Blobs, trees and commits are unreachable until a branch points at them. */
const SAFE_TO_RETRY = 'know that no branch has moved, so it is safe';

/** UTF-8 text travels inside the tree. Other bytes need a request each. */
async function storeContent(
  repo: Repo,
  { content }: FileChange,
): Promise<{ content: string } | { sha: string | null }> {
  if (!Buffer.isBuffer(content)) return { sha: content };
  if (content.length > 0 && isUtf8Text(content)) return { content: content.toString() };
  await repo.github.waitToWrite();
  const { sha } = await repo.write(
    'POST /git/blobs',
    { content: content.toString('base64'), encoding: 'base64' },
    SAFE_TO_RETRY,
  );
  return { sha };
}

/** Gives the commit's SHA. The branch is never forced, so a push that came in between is kept and this commit refused. */
export async function writeCommit(
  repo: Repo,
  { branch, isNewBranch, parent, message, changes }: NewCommit,
): Promise<string> {
  const entries = [];
  for (const change of changes) {
    entries.push({
      path: change.path,
      mode: change.mode,
      type: 'blob' as const,
      ...(await storeContent(repo, change)),
    });
  }
  const tree = await repo.write('POST /git/trees', { base_tree: parent.commit.tree.sha, tree: entries }, SAFE_TO_RETRY);
  const { sha } = await repo.write(
    'POST /git/commits',
    { message, tree: tree.sha, parents: [parent.sha] },
    SAFE_TO_RETRY,
  );

  repo.github.signal.throwIfAborted();
  const check = `see with list_commits whether ${branch} is at ${shortenSha(sha)}`;
  if (isNewBranch) await repo.write('POST /git/refs', { ref: `refs/heads/${branch}`, sha }, check);
  else await repo.write('PATCH /git/refs/{ref}', { ref: `heads/${branch}`, sha, force: false }, check);
  return sha;
}
