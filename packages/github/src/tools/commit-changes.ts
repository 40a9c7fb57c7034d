import {
  Conflict,
  count,
  defineTool,
  InvalidInput,
  messageOf,
  optionalName,
  shorten,
  Unavailable,
  z,
} from '@plugboard/core';
import { ignoreNotFound } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import { getCommit, requireHead } from '../code/history.ts';
import type { FileChange } from '../commit/file-change.ts';
import { writeCommit } from '../commit/write.ts';
import type { RepoCall } from '../context.ts';
import { describeNewPull, type NewPull, openPull } from '../pulls/new-pull.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { shortenSha } from '../text/format.ts';
import { filledText, flag, markdown, sha } from './arguments.ts';

/** What `git check-ref-format --branch` refuses, and a full ref. */
const BAD_BRANCH = /[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:$|\/)|^[-/]|[./]$|^(?:@|HEAD)$|^refs\//u;

const edit = z.object({ oldText: z.string().refine(Boolean, 'must not be empty'), newText: z.string() });
const file = z.object({
  path: z.string(),
  edits: z.array(edit).optional(),
  content: z.string().optional(),
  base64: optionalName,
  delete: flag,
  executable: flag,
});

/** A pull request that GitHub would refuse is found out before the commit is made. */
async function checkPull(repo: Repo, { head, base }: NewPull, isNewBranch: boolean): Promise<void> {
  if (base === head) throw new InvalidInput(`A pull request needs a branch other than ${base}. Name a new one.`);
  const { owner } = await repo.getInfo();
  const [[alreadyOpen]] = await Promise.all([
    isNewBranch ? [] : repo.get('GET /pulls', { head: `${owner.login}:${head}`, base, state: 'open' }),
    repo.get('GET /git/ref/{ref}', { ref: `heads/${base}` }),
  ]);
  if (alreadyOpen)
    throw new Conflict(`#${alreadyOpen.number} is already open for ${head}. Leave pullRequest out to add to it.`);
}

const isWorkflow = ({ path }: FileChange): boolean => path.startsWith('.github/workflows/');

/** The gravest first. */
function listRisks(changes: FileChange[], isDefaultBranch: boolean): string[] {
  const lost = changes.filter(({ isErased }) => isErased).length;
  return [
    ...(isDefaultBranch ? ['goes straight to the default branch'] : []),
    ...(changes.some(isWorkflow) ? ['changes a workflow that Actions runs'] : []),
    ...(lost > 0 ? [`deletes or empties ${count(lost, 'file')}`] : []),
  ];
}

export const commitChanges = defineTool({
  name: 'commit_changes',
  description:
    'Edit files and push one commit to branch, created from base if new, and optionally open a pull request. Each file takes one of edits (oldText must match once), content, base64 or delete.',
  effect: 'risky',
  input: z.object({
    branch: filledText,
    base: filledText.optional(),
    expectedHead: sha.optional().describe('The commit SHA that you read; refused if it has moved'),
    message: filledText,
    files: z.array(file).min(1).max(300),
    pullRequest: z.object({ title: filledText, body: markdown.optional(), draft: flag }).optional(),
  }),
  async plan({ branch, base: givenBase, expectedHead, message, files, pullRequest }, { repo, takeTurn }: RepoCall) {
    if (BAD_BRANCH.test(branch))
      throw new InvalidInput(`${JSON.stringify(branch)} cannot be a branch. Use a name like fix/typo.`);
    const { planFiles } = await import('../commit/file-change.ts');
    await takeTurn(`${repo.name.toLowerCase()} ${branch}`);
    const [{ default_branch: defaultBranch }, ref] = await Promise.all([
      repo.getInfo(),
      repo.get('GET /git/ref/{ref}', { ref: `heads/${branch}` }).catch(ignoreNotFound),
    ]);
    const isNewBranch = ref === undefined;
    const base = givenBase ?? defaultBranch;
    const pull = pullRequest && { ...pullRequest, head: branch, base };
    const [parent] = await Promise.all([
      getCommit(repo, ref?.object.sha ?? base),
      pull && checkPull(repo, pull, isNewBranch),
    ]);
    requireHead(isNewBranch ? base : branch, parent.sha, expectedHead);
    const changes = await planFiles(repo, parent.commit.tree.sha, files);
    if (changes.length === 0) throw new InvalidInput('The files are already as asked, so there is nothing to commit.');

    const existingBranch = branch === defaultBranch ? `the DEFAULT branch ${branch}` : branch;
    const target = isNewBranch ? `the new branch ${branch} (from ${base})` : existingBranch;
    const paths = shorten(changes.map(({ path }) => path).join(', '), 50);
    const [risk, ...otherRisks] = listRisks(changes, branch === defaultBranch);
    const also = otherRisks.length > 0 ? ` (${otherRisks.join('; ')})` : '';
    return propose(repo, {
      summary: {
        what: `Commit ${count(changes.length, 'file')}${also}${pull ? ' and open a pull request' : ''}: ${paths}`,
        where: `${isNewBranch ? 'new ' : ''}branch ${branch}`,
        risk: risk ?? describeNotified([message, pull?.body]),
      },
      action: `Commit ${count(changes.length, 'file')} to ${target}, on ${shortenSha(parent.sha)},`,
      details: [`Message: ${message}`, pull && describeNewPull(pull), ...changes.map(({ preview }) => preview)],
      basis: parent.sha,
      async apply() {
        const commit = await writeCommit(repo, { branch, isNewBranch, parent, message, changes });
        const done = `Committed ${shortenSha(commit)} to ${branch}.`;
        if (!pull) return done;
        const opened = await openPull(repo, pull).catch((error: unknown) => {
          throw new Unavailable(`${done} Do not commit again; only create_pull_request is left. ${messageOf(error)}`);
        });
        return `${done} ${opened}`;
      },
    });
  },
});
