import { defineTool, InvalidInput, z } from '@plugboard/core';
import { sendInTurn } from '../api/writes.ts';
import { requireHead } from '../code/history.ts';
import type { RepoCall } from '../context.ts';
import { formatShortTitle, formatTitle } from '../issues/format.ts';
import { describeUpdate, listPullWrites, type PullUpdate } from '../pulls/update.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { shortenSha } from '../text/format.ts';
import { filledText, flag, id, markdown, names, sha } from './arguments.ts';

function findRisk({ body, base, state, updateBranch, reviewers }: PullUpdate): string | undefined {
  if (body?.trim() === '') return 'erases its description';
  if (state === 'closed') return 'closes it without merging';
  if (base) return 'changes the branch it merges into';
  if (updateBranch) return 'adds a merge commit to its branch';
  return describeNotified([body], reviewers);
}

export const updatePullRequest = defineTool({
  name: 'update_pull_request',
  description: 'Edit, close or reopen a pull request, request reviewers, or merge its base into it (updateBranch).',
  effect: 'risky',
  input: z.object({
    number: id.optional(),
    title: filledText.optional(),
    body: markdown.optional(),
    base: filledText.optional(),
    state: z.enum(['open', 'closed']).optional(),
    reviewers: names,
    updateBranch: flag,
    expectedHead: sha.optional(),
  }),
  async plan({ number, expectedHead, ...update }, { repo }: RepoCall) {
    const pull = await repo.get('GET /pulls/{pull_number}', { pull_number: repo.requireNumber(number) });
    requireHead(`#${pull.number}`, pull.head.sha, expectedHead);
    const writes = listPullWrites(repo, pull, update);
    if (writes.length === 0) {
      throw new InvalidInput('There is nothing to change. Give a title, body, base, state, reviewers or updateBranch.');
    }
    const replacedBody = update.body === undefined ? undefined : pull.body;
    return propose(repo, {
      summary: {
        what: `Update ${formatShortTitle(pull)}: ${writes.map(({ name }) => name).join(', ')}`,
        risk: findRisk(update),
      },
      action: `Update #${pull.number} at ${shortenSha(pull.head.sha)}`,
      about: [formatTitle(pull)],
      details: [describeUpdate(pull, update)],
      basis: JSON.stringify([pull.head.sha, replacedBody]),
      async apply() {
        await sendInTurn(repo.github, writes);
        const done = `Updated #${pull.number}.`;
        return update.updateBranch
          ? `${done} GitHub updates the branch in the background, so its head will change.`
          : done;
      },
    });
  },
});
