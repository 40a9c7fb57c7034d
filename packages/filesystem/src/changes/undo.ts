import { join } from 'node:path';
import { Conflict, NotFound, type Plan, Refused } from '@plugboard/core';
import { paths } from '../access/paths.ts';
import { quietly, statsOf } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { walk } from '../walk/walk.ts';
import { holdsProtected } from './contents.ts';
import type { Entry } from './history.ts';
import type { Workspace } from './propose.ts';
import { pathsOf, revert, type State, stateOf, type Step } from './steps.ts';

function lastChange({ history, sandbox, caller }: Workspace, typed: string | undefined): Entry {
  // A link stands both for itself and for what was changed through it.
  const about = typed ? [sandbox.locateEntry(typed), quietly(() => sandbox.locate(typed))] : undefined;
  for (const entry of history.entries()) {
    const { change } = entry;
    if (change.caller !== caller || !change.paths.every(sandbox.rootOf)) continue;
    if (about?.some((one) => change.paths.some((path) => one && paths.contains(one.path, path))) ?? true) return entry;
  }
  throw new NotFound(`There is no change of yours to undo ${typed ? `at ${typed}` : 'in these directories'}.`);
}

function changedSince(path: string, { change }: Entry): Conflict {
  return new Conflict(
    `Nothing was undone: ${path} has changed since ${change.summary}. Edit it instead, or give undo another path.`,
  );
}

/** The rules of today decide, and the paths must still lead where they did. Says whether approval is needed. */
async function checkAccess(sandbox: Sandbox, entry: Entry, step: Step, kept: string): Promise<boolean> {
  const source = step.kind === 'delete' ? kept : step.path;
  const holdsFiles = step.kind !== 'folder' && (statsOf(source)?.isDirectory() ?? false);
  const inside = holdsFiles ? (await walk(source, {})).all : [];
  const verdicts = pathsOf(step).map((path) => {
    const place = sandbox.locateEntry(path, holdsFiles || step.kind === 'folder');
    if (!paths.mayContain(place.path, path) || !paths.mayContain(path, place.path)) throw changedSince(path, entry);
    const { isRisky } = sandbox.checkWrite(place);
    const reached = inside.map(({ relative }) => join(path, relative));
    if (reached.some((one) => sandbox.policy.withholds(one, true))) throw holdsProtected(place);
    return step.kind !== 'folder' && (isRisky || reached.some((one) => sandbox.policy.isRisky(one)));
  });
  return verdicts.includes(true);
}

function planForgetting(entry: Entry): Plan {
  const message = `Nothing can be restored: ${entry.change.summary} was too large to keep.`;
  return {
    preview: message,
    async apply() {
      entry.claim();
      await entry.drop();
      throw new Refused(`${message} The next undo takes back the change before it.`);
    },
  };
}

export async function planUndo(workspace: Workspace, typed: string | undefined): Promise<Plan> {
  const entry = lastChange(workspace, typed);
  const { summary, steps, isLost } = entry.change;
  if (isLost) return planForgetting(entry);

  const states: State[] = [];
  let isRisky = false;
  for (const [index, step] of steps.entries()) {
    const slot = entry.slot(index);
    isRisky = (await checkAccess(workspace.sandbox, entry, step, slot.kept)) || isRisky;
    const state = await stateOf(step, slot);
    if (state === 'changed' || (state === 'partial' && entry.isFinished)) throw changedSince(step.path, entry);
    states.push(state);
  }
  const remark = entry.isFinished ? (steps.length === 0 ? ', which changed nothing' : '') : ', which was interrupted';
  return {
    effect: isRisky ? 'risky' : undefined,
    preview: `Undo ${summary}${remark}`,
    basis: entry.id,
    async apply() {
      entry.claim();
      for (const [index, step] of [...steps.entries()].reverse()) {
        await revert(step, entry.slot(index), states[index] ?? 'changed');
      }
      await entry.drop();
      return `Undid ${summary}${remark}`;
    },
  };
}
