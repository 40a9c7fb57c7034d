import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { digest, InvalidInput, messageOf, type Plan, Unavailable } from '@plugboard/core';
import { statsOf } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { LIMITS } from '../limits.ts';
import { formatSize } from '../wording.ts';
import type { Entry, History } from './history.ts';
import { pathsOf, revert, type Slot, stateOf, type Step } from './steps.ts';

/** What every change is planned in. */
export interface Workspace {
  sandbox: Sandbox;
  history: History;
  caller: string;
  budget: number;
  signal: AbortSignal;
}

export interface Action {
  step: Step;
  /** The bytes that it replaces. */
  keep?: Buffer;
  /** What it would put in the history. */
  bytes?: number;
  /** Throws if what was planned on is no longer there. */
  check?(): void;
  run(slot: Slot, isKept: boolean): unknown;
}

interface Proposal {
  summary: string;
  /** What it is about, even if it has nothing to do. */
  paths: string[];
  actions: Action[];
  /** It writes something that a host or a shell will run. */
  isRisky: boolean;
  preview(): string;
  reply(): string;
}

/** Makes the folders that are missing, from the top down to `folder`, which is on the way to a checked place. */
export function makeFolders(folder: string, isParent = true): Action[] {
  const stats = statsOf(folder);
  if (stats?.isDirectory()) return [];
  if (stats) throw new InvalidInput(`${folder} is a file, where a directory is needed. Use another path.`);

  const make: Action = { step: { kind: 'folder', path: folder, isParent }, run: () => mkdirSync(folder) };
  return [...makeFolders(dirname(folder)), make];
}

async function rollBack(entry: Entry, failedAt: number, cause: unknown): Promise<void> {
  try {
    for (const [index, step] of [...entry.change.steps.entries()].slice(0, failedAt + 1).reverse()) {
      await revert(step, entry.slot(index), await stateOf(step, entry.slot(index)));
    }
    await entry.drop();
  } catch (error) {
    const causes = `The change failed (${messageOf(cause)}) and could not be taken back (${messageOf(error)}).`;
    throw new Unavailable(`${causes} The old content is kept: mend the cause, then call undo.`);
  }
}

/** Turns actions into one change: recorded first, then made in full or taken back. */
export function propose({ history, caller }: Workspace, proposal: Proposal): Plan {
  const { summary, actions, isRisky } = proposal;
  const bytes = actions.reduce((sum, action) => sum + (action.bytes ?? action.keep?.length ?? 0), 0);
  const isKept = bytes <= LIMITS.keptBytes;
  const steps = actions.map(({ step }) => step);
  const warnings = [
    isKept ? '' : `This cannot be undone: ${formatSize(bytes)} is too large to keep.\n`,
    isRisky ? "This changes a host's MCP config or a start-up file, whose content gets run.\n" : '',
  ];
  return {
    effect: isRisky || !isKept ? 'risky' : undefined,
    basis: digest(JSON.stringify(steps)),
    preview: () => warnings.join('') + proposal.preview(),
    async apply() {
      const change = { caller, summary, paths: [...new Set([...proposal.paths, ...steps.flatMap(pathsOf)])], steps };
      const keep = actions.map((action) => action.keep);
      const entry = await (isKept
        ? history.begin(change, keep, bytes)
        : history.begin({ ...change, steps: [], isLost: true }, [], 0));
      let started = -1;
      try {
        for (const [index, action] of actions.entries()) {
          action.check?.();
          started = index;
          // Awaiting only what is asynchronous leaves no gap between the files of one edit.
          const running = action.run(entry.slot(index), isKept);
          if (running instanceof Promise) await running;
        }
        entry.finish();
      } catch (error) {
        await rollBack(entry, started, error);
        throw error;
      }

      for (const [index, { kind }] of steps.entries()) {
        if (kind === 'write' || kind === 'append') rmSync(`${entry.slot(index).kept}.new`, { force: true });
      }
      return proposal.reply();
    },
  };
}
