import { Conflict, count, defineTool, optionalName, z } from '@plugboard/core';
import type { RepoInfo } from '../api/github.ts';
import { type Checks, describeChecks, isFine, loadChecks } from '../ci/checks.ts';
import { requireHead } from '../code/history.ts';
import type { RepoCall } from '../context.ts';
import { formatShortTitle, formatState, formatTitle } from '../issues/format.ts';
import { formatMergeability } from '../pulls/pull-request.ts';
import { propose } from '../replies/proposal.ts';
import { shortenSha } from '../text/format.ts';
import { filledText, id, sha } from './arguments.ts';

const METHODS = ['merge', 'squash', 'rebase'] as const;

type MergeMethod = (typeof METHODS)[number];

function chooseMethod(info: RepoInfo, given: MergeMethod | undefined): MergeMethod {
  const settings = { merge: info.allow_merge_commit, squash: info.allow_squash_merge, rebase: info.allow_rebase_merge };
  const allowed = METHODS.filter((method) => settings[method] !== false);
  const chosen = given ?? allowed[0] ?? 'merge';
  if (allowed.includes(chosen)) return chosen;
  throw new Conflict(`This repository does not allow ${chosen}. Use ${allowed.join(' or ')}.`);
}

function findRisk({ checks }: Checks, isDefaultBranch: boolean): string {
  const notPassed = checks.filter((check) => !isFine(check)).length;
  if (notPassed > 0) return `merges with ${count(notPassed, 'check')} not passed`;
  return isDefaultBranch ? 'merges into the default branch' : 'a merge cannot be taken back';
}

export const mergePullRequest = defineTool({
  name: 'merge_pull_request',
  description: 'Merge a pull request (PR), only if its head is still the SHA that you read.',
  effect: 'risky',
  input: z.object({
    number: id.optional(),
    expectedHead: sha,
    method: z.enum(METHODS).optional(),
    title: filledText.optional(),
    body: optionalName,
  }),
  async plan({ number, expectedHead, method, title, body }, { repo }: RepoCall) {
    const pull_number = repo.requireNumber(number);
    const [pull, info] = await Promise.all([repo.get('GET /pulls/{pull_number}', { pull_number }), repo.getInfo()]);
    const head = pull.head.sha;
    const base = pull.base.ref;
    const state = formatState(pull);
    if (state !== 'open')
      throw new Conflict(`#${pull_number} is ${state}. Only an open pull request that is ready can be merged.`);
    requireHead(`#${pull_number}`, head, expectedHead);
    if (pull.mergeable === false) throw new Conflict(`#${pull_number} has conflicts with ${base}. Resolve them first.`);
    const merge_method = chooseMethod(info, method);
    const checks = await loadChecks(repo, head);
    const size = pull.changed_files === undefined ? '' : `${count(pull.changed_files, 'file')}, `;
    return propose(repo, {
      summary: {
        what: `Merge ${formatShortTitle(pull)} (${size}by ${merge_method})`,
        where: `into ${base}`,
        risk: findRisk(checks, base === info.default_branch),
      },
      action: `Merge #${pull_number} at ${shortenSha(head)} into ${base}, by ${merge_method},`,
      about: [formatTitle(pull)],
      details: [`${describeChecks(checks).heading}; ${formatMergeability(pull)}`, title && `Title: ${title}`, body],
      basis: head,
      async apply() {
        const merge = { pull_number, sha: head, merge_method, commit_title: title, commit_message: body };
        const check = 'see with get_pull_request whether it is merged';
        const result = await repo.write('PUT /pulls/{pull_number}/merge', merge, check);
        if (!result.merged) throw new Conflict(`GitHub did not merge it: ${result.message}`);
        return `Merged #${pull_number} as ${shortenSha(result.sha)}.`;
      },
    });
  },
});
