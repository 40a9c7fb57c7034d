import { count, digest, type Eviction, type Plan } from '@plugboard/core';
import { LIMITS } from '../limits.ts';
import { formatSize, someOf } from '../wording.ts';
import type { Action } from './action.ts';
import { bytesKeptForDiff, execute } from './execute.ts';
import { type FileChange, slotNames, touchedPaths } from './steps.ts';
import { isVisible, type Workspace } from './workspace.ts';

const MOST_EVICTIONS_NAMED = 10;

interface Proposal {
  summary: string;
  /** What it is about, even if it has nothing to do. */
  paths: string[];
  actions: Action[];
  /** It writes something that a host or a shell will run. */
  isRisky: boolean;
  /** Other reasons to ask a person, each a line at the top of the preview. */
  warnings?: string[];
  undo?: {
    id: string;
    /** The changes that it reads from, by name, which must not be evicted to make room for it. */
    needs: string[];
    conclude: Parameters<typeof execute>[2];
  };
  preview(): string;
  /** `id` is undefined for a change that cannot be undone. */
  reply(id: string | undefined): string;
}

function collectCopies(actions: Action[]): Map<string, Buffer> {
  const copies = new Map<string, Buffer>();
  for (const [index, { old, incoming }] of actions.entries()) {
    if (old) copies.set(slotNames(index).kept, old);
    if (incoming) copies.set(slotNames(index).incoming, incoming);
  }
  return copies;
}

/** No line if nothing recent goes. */
function describeEviction(workspace: Workspace, { recent }: Eviction<FileChange>): string[] {
  if (recent.length === 0) return [];
  const named = recent.filter((entry) => isVisible(workspace, entry)).map(({ change }) => change.summary);
  const hidden = recent.length - named.length;
  const parts = [someOf(named, MOST_EVICTIONS_NAMED), hidden > 0 && `${count(hidden, 'recent change')} made elsewhere`];
  return [
    `The undo history is full, so this drops the copies that undo needs for ${parts.filter(Boolean).join(', and ')}.`,
  ];
}

/** Turns actions into one change: recorded first, then made in full or taken back. */
export function propose(workspace: Workspace, proposal: Proposal): Plan {
  const { history, caller, connection } = workspace;
  const { summary, actions, undo } = proposal;
  const steps = actions.map(({ step }) => step);
  const removedBytes = actions.reduce((sum, action) => sum + (action.removedBytes ?? action.old?.length ?? 0), 0);
  const isKept = removedBytes <= LIMITS.keptBytes;
  const keptBytes = isKept ? actions.reduce((sum, action) => sum + bytesKeptForDiff(action), removedBytes) : 0;
  const eviction = history.planEviction(keptBytes, undo?.needs);
  const evictionNotice = describeEviction(workspace, eviction);
  const warnings = [...evictionNotice, ...(proposal.warnings ?? [])];
  if (!isKept) warnings.push(`This cannot be undone: ${formatSize(removedBytes)} is too large to keep.`);
  if (proposal.isRisky) warnings.push("This changes a host's MCP config or a start-up file, whose content gets run.");
  return {
    effect: warnings.length > 0 ? 'risky' : undefined,
    basis: digest(JSON.stringify([steps, undo?.id])),
    preview: () => [...warnings, proposal.preview()].join('\n'),
    async apply() {
      const paths = [...new Set([...proposal.paths, ...steps.flatMap(touchedPaths)])];
      const change: FileChange = { caller, connection, summary, undoes: undo?.id, paths, steps };
      if (!isKept) change.isLost = true;
      const entry = await history.begin(change, { copies: collectCopies(isKept ? actions : []), keptBytes, eviction });
      const remarks = await execute(entry, actions, undo?.conclude);
      return [...evictionNotice, proposal.reply(isKept ? entry.id : undefined), ...remarks].join('\n');
    },
  };
}
