import { join } from 'node:path';
import { type ChangeState, Conflict, listSome, NotFound, type Plan, Refused } from '@plugboard/core';
import { tryLstat } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { fenced } from '../text/diff.ts';
import { walk } from '../walk/walk.ts';
import type { Action, Execution } from './action.ts';
import { holdsProtected } from './contents.ts';
import { invertStep } from './invert.ts';
import { clearTemporaries } from './mend.ts';
import { propose, type Warning } from './propose.ts';
import { describeReversal } from './step-diff.ts';
import { listSteps, type RecordedChange, type Slot, type Step, touchedPaths } from './steps.ts';
import { leadsWhereItDid, matchChanges, withRecordedEncoding, type Workspace } from './workspace.ts';

interface Target {
  path?: string;
  id?: string;
}

const UNDO = 'the undo of ';
const REDO = 'the redo of ';

/** `warnings` has one if the change was not named and may be another chat's. */
function chooseChange(workspace: Workspace, { path, id }: Target): { entry: RecordedChange; warnings: Warning[] } {
  const { history, sandbox, caller, connection } = workspace;
  const isWanted = matchChanges(sandbox, path);
  if (id !== undefined) return { entry: history.require(id, caller, ({ change }) => isWanted(change)), warnings: [] };
  const latest = history.latest({ caller, connection: path ? undefined : connection }, isWanted);
  if (!latest)
    throw new NotFound(`There is no change of yours to undo ${path ? `at ${path}` : 'in these directories'}.`);
  const { entry, isOwn } = latest;
  const warning = {
    risk: 'It may be the work of another chat',
    detail: `This connection has no change to undo. The latest, "id":"${entry.id}", comes from another connection.`,
  };
  return { entry, warnings: path || isOwn ? [] : [warning] };
}

function changedSince(path: string, { change }: RecordedChange): Conflict {
  return new Conflict(
    `Nothing was undone: ${path} has changed since ${change.summary}. Edit it instead, or give undo another path.`,
  );
}

function alreadyUndone({ history }: Workspace, { id, change }: RecordedChange): Conflict {
  let advice = 'list_changes shows what can be undone.';
  for (const later of history.entries()) {
    if (later.change.undoes !== id || later.state !== 'made') continue;
    advice = `To redo it, call undo with "id":"${later.id}".`;
    break;
  }
  return new Conflict(`Nothing was undone: ${change.summary} is already undone. ${advice}`);
}

/** The rules of today decide, and the paths must still lead where they did. Gives the files that get run. */
async function checkAccess(sandbox: Sandbox, entry: RecordedChange, step: Step, { kept }: Slot): Promise<string[]> {
  const source = step.kind === 'delete' ? kept : step.path;
  const isEmptyFolder = step.kind === 'folder' || step.kind === 'rmdir';
  const holdsFiles = !isEmptyFolder && (tryLstat(source)?.isDirectory() ?? false);
  const inside = holdsFiles ? (await walk(source, {})).all : [];
  return touchedPaths(step).flatMap((path) => {
    if (!leadsWhereItDid(sandbox, path, holdsFiles || isEmptyFolder)) throw changedSince(path, entry);
    const place = { path, named: path };
    const { isRisky } = sandbox.checkWrite(place);
    const reached = inside.map(({ relative }) => join(path, relative));
    if (reached.some((one) => sandbox.policy.withholds(one, true))) throw holdsProtected(place);
    if (isEmptyFolder) return [];
    return [...(isRisky ? [path] : []), ...reached.filter((one) => sandbox.policy.isRisky(one))];
  });
}

/** After a deletion was undone and redone, its copy is in the redo's slot. */
function findHolder({ history }: Workspace, step: Step, slot: Slot): { name: string; slot: Slot } | undefined {
  if (step.kind !== 'delete' || tryLstat(slot.kept)) return undefined;
  const origin = step.origin ?? slot.tag;
  for (const entry of history.entries()) {
    const holder = listSteps(entry).find(
      (other) => other.step.kind === 'delete' && other.step.origin === origin && tryLstat(other.slot.kept),
    );
    if (holder) return { name: entry.name, slot: holder.slot };
  }
  return undefined;
}

/** Undoing an undo makes the change before it stand again, and so on back along the chain. */
function markUndone({ history }: Workspace, undone: RecordedChange, onRollback: Execution['onRollback']): void {
  let entry: RecordedChange | undefined = undone;
  let state: ChangeState = 'undone';
  while (entry) {
    const [marked, earlierState]: [RecordedChange, ChangeState] = [entry, entry.state];
    marked.settle(state);
    onRollback(() => marked.settle(earlierState));
    entry = marked.change.undoes ? history.find(marked.change.undoes) : undefined;
    state = state === 'undone' ? 'made' : 'undone';
  }
}

function summariseUndo(summary: string): string {
  if (summary.startsWith(UNDO)) return REDO + summary.slice(UNDO.length);
  return UNDO + (summary.startsWith(REDO) ? summary.slice(REDO.length) : summary);
}

function planForgetting(entry: RecordedChange, warnings: Warning[]): Plan {
  const message = `Nothing can be restored: ${entry.change.summary} was too large to keep.`;
  return {
    effect: warnings.length > 0 ? 'risky' : undefined,
    preview: [...warnings.map(({ detail }) => detail), message].join('\n'),
    async apply() {
      await entry.drop();
      throw new Refused(`${message} The next undo takes back the change before it.`);
    },
  };
}

export async function planUndo(workspace: Workspace, target: Target): Promise<Plan> {
  const { entry, warnings } = chooseChange(workspace, target);
  const { summary, steps, paths, isLost } = entry.change;
  if (entry.state === 'undone') throw alreadyUndone(workspace, entry);
  if (isLost) return planForgetting(entry, warnings);

  const wasInterrupted = entry.state === 'unfinished';
  const actions: Action[] = [];
  const needs = [entry.name];
  const runFiles: string[][] = [];
  for (const { step, slot: ownSlot } of listSteps(entry).reverse()) {
    const holder = findHolder(workspace, step, ownSlot);
    if (holder) needs.push(holder.name);
    const slot = holder?.slot ?? ownSlot;
    runFiles.push(await checkAccess(workspace.sandbox, entry, step, slot));
    const inverse = await invertStep(step, slot, wasInterrupted);
    if (!inverse) throw changedSince(step.path, entry);
    const isPlanned = ({ step: one }: Action): boolean =>
      one.kind === 'folder' && actions.some(({ step: other }) => other.kind === 'folder' && other.path === one.path);
    actions.push(...inverse.filter((action) => !isPlanned(action)));
  }

  async function conclude(onRollback: Execution['onRollback']): Promise<void> {
    // A format-1 change that was interrupted was never pending, so nobody has mended it.
    if (wasInterrupted) for (const { step, slot } of listSteps(entry)) await clearTemporaries(step, slot);
    markUndone(workspace, entry, onRollback);
  }
  let subject = summary;
  if (wasInterrupted) subject += ', which was interrupted';
  else if (steps.length === 0) subject += ', which changed nothing';
  const asMade = withRecordedEncoding(workspace, entry);
  return propose(asMade, {
    title: summariseUndo(summary),
    summary: () => ({ what: `Undo ${subject}`, where: listSome(paths, 1) }),
    paths,
    actions,
    runFiles: runFiles.flat(),
    warnings,
    undo: { id: entry.id, needs, conclude },
    preview() {
      const diff = describeReversal(asMade, entry).join('\n');
      return `Undo ${subject}${diff && `\n${fenced(diff)}`}`;
    },
    reply: (id) => `Undid ${subject}${id ? `\nTo take this back, call undo with "id":"${id}".` : ''}`,
  });
}
