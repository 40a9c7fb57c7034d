import { Conflict, count, InvalidInput, LimitExceeded, type Plan } from '@plugboard/core';
import { propose } from '../api/proposal.ts';
import type { Repo } from '../api/repo.ts';
import { runSteps, type Step } from '../api/steps.ts';
import type { Schema } from '../api/types.ts';
import { joined, listed } from '../text/prose.ts';
import { type Item, labelsOf, titleOf } from './format.ts';
import { dropped, holds, newLabelNotes } from './labels.ts';
import { requireUnmoved } from './thread.ts';

const MOST_WRITES = 100;

export interface Change {
  numbers?: number[];
  addLabels?: string[];
  removeLabels?: string[];
  assign?: string[];
  unassign?: string[];
  state?: 'open' | 'closed' | 'not_planned';
  title?: string;
  body?: string;
  comment?: string;
}

function describe({ addLabels, removeLabels, assign, unassign, state, title, body, comment }: Change): string {
  return joined(
    '; ',
    listed('add labels', addLabels),
    listed('remove labels', removeLabels),
    listed('assign', assign),
    listed('unassign', unassign),
    state && { open: 'reopen', closed: 'close as completed', not_planned: 'close as not planned' }[state],
    title !== undefined && `set the title to: ${title}`,
    body !== undefined && `replace the description with:\n${body}\n`,
    comment && `comment:\n${comment}`,
  );
}

/** Labels and assignees have their own endpoints, which leave the others in place. */
function stepsFor(repo: Repo, issue: Item, change: Change): Step[] {
  const { addLabels: labels = [], removeLabels = [], assign = [], unassign = [], state, title, body, comment } = change;
  const issue_number = issue.number;
  const check = `read #${issue_number} with get_issue`;
  const steps: Step[] = [];
  const add = (name: string, send: () => Promise<unknown>): void => {
    steps.push({ name: `#${issue_number} ${name}`, send });
  };
  if (labels.length > 0) {
    add('label', async () => {
      const result = await repo.write('POST /issues/{issue_number}/labels', { issue_number, labels } as never, check);
      return dropped({ labels: result }, labels);
    });
  }
  for (const name of labelsOf(issue).filter((one) => holds(removeLabels, one))) {
    add('unlabel', () => repo.write('DELETE /issues/{issue_number}/labels/{name}', { issue_number, name }, check));
  }
  if (assign.length > 0) {
    add('assign', async () =>
      dropped(
        await repo.write('POST /issues/{issue_number}/assignees', { issue_number, assignees: assign }, check),
        [],
        assign,
      ),
    );
  }
  if (unassign.length > 0) {
    add('unassign', async () => {
      const { assignees } = await repo.write(
        'DELETE /issues/{issue_number}/assignees',
        { issue_number, assignees: unassign },
        check,
      );
      return (
        assignees?.some((one) => holds(unassign, one.login)) &&
        'GitHub kept an assignee: removing one needs push access.'
      );
    });
  }
  if (comment)
    add('comment', () => repo.write('POST /issues/{issue_number}/comments', { issue_number, body: comment }, check));
  if (state || title !== undefined || body !== undefined) {
    const reason = state && ({ open: 'reopened', closed: 'completed', not_planned: 'not_planned' } as const)[state];
    const fields = {
      state: state === 'not_planned' ? 'closed' : state,
      state_reason: issue.pull_request ? undefined : reason,
    };
    add(state ? 'set state' : 'edit', () =>
      repo.write('PATCH /issues/{issue_number}', { issue_number, title, body, ...fields }, check),
    );
  }
  return steps;
}

export async function planBatch(
  repo: Repo,
  changes: Change[],
  progress: (done: number, total: number) => void,
): Promise<Plan> {
  const groups = changes.map((change) => ({
    change,
    numbers: [...new Set(change.numbers ?? [repo.number(undefined)])],
  }));
  if (changes.some((change) => !describe(change)))
    throw new InvalidInput('One of the changes changes nothing. Give it labels, assignees, a state or text.');
  const numbers = [...new Set(groups.flatMap((group) => group.numbers))];
  const tooMany = new LimitExceeded(`One call makes at most ${MOST_WRITES} writes, a second apart. Split the batch.`);
  if (numbers.length > MOST_WRITES) throw tooMany;
  const [notes, issues] = await Promise.all([
    newLabelNotes(
      repo,
      changes.flatMap(({ addLabels = [] }) => addLabels),
    ),
    Promise.all(numbers.map((issue_number) => repo.get('GET /issues/{issue_number}', { issue_number }))),
  ]);
  await Promise.all(issues.map((issue) => requireUnmoved(repo, issue)));
  const issueAt = (number: number): Schema<'issue'> => issues[numbers.indexOf(number)] as Schema<'issue'>;
  const steps = groups.flatMap(({ change, numbers }) =>
    numbers.flatMap((number) => stepsFor(repo, issueAt(number), change)),
  );
  if (steps.length > MOST_WRITES) throw tooMany;
  const replaced = groups.flatMap(({ change, numbers }) =>
    change.body === undefined ? [] : numbers.map((one) => issueAt(one).body),
  );
  return propose(repo, {
    action: `Update ${count(numbers.length, 'issue')}`,
    about: issues.map(titleOf),
    details: [...groups.map(({ change, numbers }) => `#${numbers.join(', #')}: ${describe(change)}`), ...notes],
    basis: JSON.stringify(replaced),
    async apply() {
      const warnings = await runSteps(repo.session, steps, progress);
      if (warnings.length > 0)
        throw new Conflict(['Every change was sent, but not all took effect.', ...warnings].join('\n'));
      return [`Updated ${count(numbers.length, 'issue')}.`, ...notes].join('\n');
    },
  });
}
