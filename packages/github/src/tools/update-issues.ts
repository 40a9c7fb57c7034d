import { Conflict, count, defineTool, InvalidInput, LimitExceeded, oneLine, type Summary, z } from '@plugboard/core';
import { sendInTurn, type Write } from '../api/writes.ts';
import type { RepoCall } from '../context.ts';
import { describeChange, type IssueChange, listWrites } from '../issues/changes.ts';
import { formatTitle, type Issue } from '../issues/format.ts';
import { warnOfNewLabels } from '../issues/labels.ts';
import { getIssueToChange } from '../issues/thread.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { filledText, id, markdown, names } from './arguments.ts';

const MOST_WRITES = 100;
const MOST_NAMED = 5;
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

interface IssueUpdate {
  issue: Issue;
  change: IssueChange;
}

function findRisk(updates: IssueUpdate[]): string | undefined {
  const changes = updates.map(({ change }) => change);
  const erased = changes.filter(({ body }) => body?.trim() === '').length;
  if (erased > 0) return `erases ${count(erased, 'description')}`;
  const closed = changes.filter(({ state }) => state && state !== 'open').length;
  if (closed > 0) return `closes ${count(closed, 'issue')}`;
  const assignees = changes.flatMap(({ assign = [] }) => assign);
  return describeNotified(
    changes.flatMap(({ body, comment }) => [body, comment]),
    assignees,
  );
}

function summarise(numbers: number[], updates: IssueUpdate[], writes: Write[]): Summary {
  const actions = new Set(writes.map(({ name }) => name.replace(/^#\d+ /, '')));
  const named = numbers.length <= MOST_NAMED ? ` (#${numbers.join(', #')})` : '';
  return {
    what: `Update ${count(numbers.length, 'issue')}${named}: ${[...actions].join(', ')}`,
    risk: findRisk(updates),
  };
}

function formatRenaming({ issue, change }: IssueUpdate): string | undefined {
  return change.title && `Title of #${issue.number}: ${oneLine(issue.title)} → ${change.title}`;
}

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
      summary: summarise(numbers, updates, writes),
      action: `Update ${count(issues.length, 'issue')}`,
      about: issues.map(formatTitle),
      details: [
        ...changes.map((change) => `#${change.numbers.join(', #')}: ${describeChange(change)}`),
        ...updates.map(formatRenaming),
        ...notes,
      ],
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
