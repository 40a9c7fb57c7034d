import { Conflict, count, InvalidInput, messageOf, type Plan, Unavailable } from '@plugboard/core';
import { ifAbsent } from '../api/failures.ts';
import { propose, requireHead } from '../api/proposal.ts';
import type { Repo } from '../api/repo.ts';
import { isText } from '../code/bytes.ts';
import { commitAt } from '../code/history.ts';
import { tidyPath, TreeWalker } from '../code/trees.ts';
import { describeOpening, type NewPull, openPull } from '../pulls/opening.ts';
import { shortSha } from '../text/prose.ts';
import { type FileChange, type FileRequest, planFile } from './file-change.ts';

interface CommitRequest {
  branch: string;
  base?: string;
  expectedHead?: string;
  message: string;
  files: FileRequest[];
  pullRequest?: Pick<NewPull, 'title' | 'body' | 'draft'>;
}

const BAD_BRANCH = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:$|\/)|^[-/]|[./]$|^(?:@|HEAD)$|^refs\//u;
const UNREACHABLE = 'know that no branch has moved, so it is safe';

function checkApart(paths: string[]): void {
  const clash = paths.find((path, index) =>
    paths.some((other, at) => at !== index && `${other}/`.startsWith(`${path}/`)),
  );
  if (clash !== undefined)
    throw new InvalidInput(`${clash} is named twice, or as both a file and a folder. Give each path once.`);
}

/** Text travels inside the tree. Other bytes need a request each. */
async function writeTree(repo: Repo, base_tree: string, changes: FileChange[]): Promise<string> {
  const tree = [];
  for (const { path, mode, content } of changes) {
    const entry = { path, mode, type: 'blob' as const };
    if (!Buffer.isBuffer(content)) tree.push({ ...entry, sha: content });
    else if (content.length > 0 && isText(content)) tree.push({ ...entry, content: content.toString() });
    else {
      await repo.session.pace();
      const { sha } = await repo.write(
        'POST /git/blobs',
        { content: content.toString('base64'), encoding: 'base64' },
        UNREACHABLE,
      );
      tree.push({ ...entry, sha });
    }
  }
  return (await repo.write('POST /git/trees', { base_tree, tree }, UNREACHABLE)).sha;
}

/** Never forced, so a push that came in between is kept and this commit is refused. */
async function moveBranch(repo: Repo, branch: string, sha: string, exists: boolean): Promise<void> {
  repo.session.signal.throwIfAborted();
  const check = `see with list_commits whether ${branch} is at ${shortSha(sha)}`;
  if (exists) await repo.write('PATCH /git/refs/{ref}', { ref: `heads/${branch}`, sha, force: false }, check);
  else await repo.write('POST /git/refs', { ref: `refs/heads/${branch}`, sha }, check);
}

export async function planCommit(repo: Repo, request: CommitRequest): Promise<Plan> {
  const { branch, message, pullRequest } = request;
  if (BAD_BRANCH.test(branch))
    throw new InvalidInput(`${JSON.stringify(branch)} cannot be a branch. Use a name like fix/typo.`);
  const folder = request.files.find(({ path }) => path.endsWith('/'));
  if (folder) throw new InvalidInput(`${folder.path} names a folder, and git holds only files. Name each file.`);
  const files = request.files.map((file) => ({ ...file, path: tidyPath(file.path) }));
  checkApart(files.map(({ path }) => path));
  const [info, existing] = await Promise.all([
    repo.info(),
    repo.get('GET /git/ref/{ref}', { ref: `heads/${branch}` }).catch(ifAbsent),
  ]);
  const base = request.base ?? info.default_branch;
  if (pullRequest && base === branch)
    throw new InvalidInput(`A pull request needs a branch other than ${base}. Name a new one.`);
  const [parent, [alreadyOpen] = []] = await Promise.all([
    commitAt(repo, existing?.object.sha ?? base),
    pullRequest && existing && repo.get('GET /pulls', { head: `${info.owner.login}:${branch}`, base, state: 'open' }),
    pullRequest && repo.get('GET /git/ref/{ref}', { ref: `heads/${base}` }),
  ]);
  requireHead(existing ? branch : base, parent.sha, request.expectedHead);
  if (alreadyOpen)
    throw new Conflict(`#${alreadyOpen.number} is already open for ${branch}. Leave pullRequest out to add to it.`);

  const walker = new TreeWalker(repo, parent.commit.tree.sha);
  const changes = (await Promise.all(files.map((file) => planFile(repo, walker, file)))).filter(
    (change) => change !== undefined,
  );
  if (changes.length === 0) throw new InvalidInput('The files are already as asked, so there is nothing to commit.');
  const pull = pullRequest && { ...pullRequest, head: branch, base };
  const target = existing
    ? `${branch === info.default_branch ? 'the DEFAULT branch ' : ''}${branch}`
    : `the new branch ${branch} (from ${base})`;
  return propose(repo, {
    action: `Commit ${count(changes.length, 'file')} to ${target}, on ${shortSha(parent.sha)},`,
    details: [`Message: ${message}`, pull && describeOpening(pull), ...changes.map(({ preview }) => preview)],
    basis: parent.sha,
    async apply() {
      const tree = await writeTree(repo, parent.commit.tree.sha, changes);
      const { sha } = await repo.write('POST /git/commits', { message, tree, parents: [parent.sha] }, UNREACHABLE);
      await moveBranch(repo, branch, sha, existing !== undefined);
      const done = `Committed ${shortSha(sha)} to ${branch}.`;
      if (!pull) return done;
      const opened = await openPull(repo, pull).catch((error: unknown) => {
        throw new Unavailable(`${done} Do not commit again; only create_pull_request is left. ${messageOf(error)}`);
      });
      return `${done} ${opened}`;
    },
  });
}
