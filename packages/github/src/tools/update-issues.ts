import { Conflict, count, defineTool, InvalidInput, LimitExceeded, z } from '@plugboard/core';
import { sendInTurn } from '../api/writes.ts';
import type { RepoCall } from '../context.ts';
import { describeChange, listWrites } from '../issues/changes.ts';
import { formatTitle } from '../issues/format.ts';
import { warnOfNewLabels } from '../issues/labels.ts';
import { getIssueToChange } from '../issues/thread.ts';
import { propose } from '../replies/proposal.ts';
import { filledText, id, markdown, names } from './arguments.ts';

const MOST_WRITES = 100;
const TOO_MANY = `One call makes at most ${MOST_WRITES} writes, a second apart. Split the batch.`;

const changeArgument = z.object({
  numbers: z.array(id).min(1).optional(),
  addLabels: names,
  removeLabels: names,
  assign: names,
  unassign: names,
  state: z.enum(['open', 'closed', 'not_planned']).optional(),
  title: filledText.optional(),
  body: markdown.optional(),
  comment: markdown.optional(),
});

export const updateIssues = defineTool({
  name: 'update_issues',
  description: 'Label, assign, comment on, edit, close or reopen many issues or pull requests under one approval.',
  effect: 'risky',
  input: z.object({ changes: z.array(changeArgument).min(1) }),
  async plan(input, { repo, progress }: RepoCall) {
    const changes = input.changes.map((change) => ({
      ...change,
      numbers: [...new Set(change.numbers ?? [repo.requireNumber(undefined)])],
    }));
    if (changes.some((change) => !describeChange(change))) {
      throw new InvalidInput('One of the changes changes nothing. Give it labels, assignees, a state or text.');
    }
    const numbers = [...new Set(changes.flatMap((change) => change.numbers))];
    if (numbers.length > MOST_WRITES) throw new LimitExceeded(TOO_MANY);
    const addedLabels = changes.flatMap((change) => change.addLabels ?? []);
    const [notes, ...issues] = await Promise.all([
      warnOfNewLabels(repo, addedLabels),
      ...numbers.map((number) => getIssueToChange(repo, number)),
    ]);
    const updates = changes.flatMap((change) =>
      issues.filter(({ number }) => change.numbers.includes(number)).map((issue) => ({ issue, change })),
    );
    const writes = updates.flatMap(({ issue, change }) => listWrites(repo, issue, change));
    if (writes.length > MOST_WRITES) throw new LimitExceeded(TOO_MANY);
    const replacedBodies = updates.filter(({ change }) => change.body !== undefined).map(({ issue }) => issue.body);
    return propose(repo, {
      action: `Update ${count(issues.length, 'issue')}`,
      about: issues.map(formatTitle),
      details: [...changes.map((change) => `#${change.numbers.join(', #')}: ${describeChange(change)}`), ...notes],
      basis: JSON.stringify(replacedBodies),
      async apply() {
        const warnings = await sendInTurn(repo.github, writes, progress);
        if (warnings.length > 0)
          throw new Conflict(['Every change was sent, but not all took effect.', ...warnings].join('\n'));
        return [`Updated ${count(issues.length, 'issue')}.`, ...notes].join('\n');
      },
    });
  },
});
