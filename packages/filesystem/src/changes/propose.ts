import { basename } from 'node:path';
import { count, digest, type Eviction, formatSize, listSome, page, type Plan, type Summary } from '@plugboard/core';
import { LIMITS } from '../access/limits.ts';
import type { Action } from './action.ts';
import { bytesKeptForDiff, execute } from './execute.ts';
import { type FileChange, slotNames, touchedPaths } from './steps.ts';
import { isVisible, type Workspace } from './workspace.ts';

const MOST_EVICTIONS_NAMED = 10;
const MOST_RUN_FILES_NAMED = 50;

/** A reason to ask a person. */
export interface Warning {
  /** A few words, for the summary. */
  risk: string;
  /** A line at the top of the preview. */
  detail: string;
}

interface Proposal {
  /** How the history names it, as in "the write to /a/b". */
  title: string;
  summary(): Omit<Summary, 'risk'>;
  /** What it is about, even if it has nothing to do. */
  paths: string[];
  actions: Action[];
  /** The files that it touches and that a host or a shell will run. */
  runFiles: string[];
  warnings?: Warning[];
  undo?: {
    id: string;
    /** The changes that it reads from, by name, which must not be evicted to make room for it. */
    needs: string[];
    conclude: Parameters<typeof execute>[2];
  };
  preview(): string;
  /** `id` is undefined for a change that cannot be undone. */
  reply(id: string | undefined): string | { heading: string; lines: string[]; ending: string };
}

function warnOfRunFiles(paths: string[]): Warning {
  const names = paths.map((path) => basename(path));
  return {
    risk: `A shell or an AI host runs ${listSome(names, 1)}`,
    detail: `This changes a host's MCP config or a start-up file, whose content gets run: ${listSome(paths, MOST_RUN_FILES_NAMED)}`,
  };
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
  const parts = [
    listSome(named, MOST_EVICTIONS_NAMED),
    hidden > 0 && `${count(hidden, 'recent change')} made elsewhere`,
  ];
  return [
    `The undo history is full, so this drops the copies that undo needs for ${parts.filter(Boolean).join(', and ')}.`,
  ];
}

/** Turns actions into one change: recorded first, then made in full or taken back. */
export function propose(workspace: Workspace, proposal: Proposal): Plan {
  const { history, caller, connection, encoding } = workspace;
  const { title, actions, undo } = proposal;
  const steps = actions.map(({ step }) => step);
  const removedBytes = actions.reduce((sum, action) => sum + (action.removedBytes ?? action.old?.length ?? 0), 0);
  const isKept = removedBytes <= LIMITS.keptBytes;
  const keptBytes = isKept ? actions.reduce((sum, action) => sum + bytesKeptForDiff(action), removedBytes) : 0;
  const eviction = history.planEviction(keptBytes, undo?.needs);
  const evictionNotice = describeEviction(workspace, eviction);
  const warnings = [
    ...evictionNotice.map((detail) => ({
      risk: `Drops the undo copies of ${count(eviction.recent.length, 'recent change')}`,
      detail,
    })),
    ...(proposal.warnings ?? []),
  ];
  if (!isKept)
    warnings.push({
      risk: 'It cannot be undone',
      detail: `This cannot be undone: ${formatSize(removedBytes)} is too large to keep.`,
    });
  if (proposal.runFiles.length > 0) warnings.push(warnOfRunFiles([...new Set(proposal.runFiles)]));
  return {
    effect: warnings.length > 0 ? 'risky' : undefined,
    basis: digest(JSON.stringify([steps, undo?.id])),
    // The gravest warnings are added last.
    summary: () => ({
      ...proposal.summary(),
      risk: warnings
        .map(({ risk }) => risk)
        .reverse()
        .join('. '),
    }),
    preview: () => [...warnings.map(({ detail }) => detail), proposal.preview()].join('\n'),
    async apply() {
      const paths = [...new Set([...proposal.paths, ...steps.flatMap(touchedPaths)])];
      const change: FileChange = { caller, connection, summary: title, undoes: undo?.id, paths, steps, encoding };
      if (!isKept) change.isLost = true;
      const entry = await history.begin(change, { copies: collectCopies(isKept ? actions : []), keptBytes, eviction });
      const remarks = await execute(entry, actions, undo?.conclude);
      const reply = proposal.reply(isKept ? entry.id : undefined);
      if (typeof reply === 'string') return [...evictionNotice, reply, ...remarks].join('\n');
      return page({
        heading: [...evictionNotice, reply.heading].join('\n'),
        items: reply.lines,
        notes: [reply.ending, ...remarks],
        advice: 'Applied in full: see read_text_file.',
      });
    },
  };
}
