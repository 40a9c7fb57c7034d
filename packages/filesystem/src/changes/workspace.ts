import type { History } from '@plugboard/core';
import { paths } from '../access/paths.ts';
import { quietly, tryLstat } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { type FileChange, listSteps, type RecordedChange, touchedPaths } from './steps.ts';

/** What every change is planned in. */
export interface Workspace {
  sandbox: Sandbox;
  history: History<FileChange>;
  caller: string;
  connection?: string;
  /** For files that have no byte-order mark. */
  encoding?: string;
  signal: AbortSignal;
}

export function isInDirectories(sandbox: Sandbox, change: FileChange): boolean {
  return change.paths.every(sandbox.findRoot);
}

/** False if a folder on the way has become a link. It throws if today's rules withhold the path. */
export function leadsWhereItDid(sandbox: Sandbox, path: string, isFolder = true): boolean {
  const place = sandbox.locateEntry(path, isFolder);
  return paths.mayContain(place.path, path) && paths.mayContain(path, place.path);
}

/** Accepts the changes in these directories and, if a path was typed, at or under it. */
export function matchChanges(sandbox: Sandbox, typed: string | undefined): (change: FileChange) => boolean {
  if (!typed) return (change) => isInDirectories(sandbox, change);
  // A link stands both for itself and for what was changed through it.
  const places = [sandbox.locateEntry(typed), quietly(() => sandbox.locate(typed))];
  const isUnder = (path: string): boolean => places.some((place) => place && paths.contains(place.path, path));
  return (change) => isInDirectories(sandbox, change) && change.paths.some(isUnder);
}

/** Whether this caller may be told of a change, by today's rules. */
export function isVisible({ sandbox, caller }: Workspace, entry: RecordedChange): boolean {
  if (entry.change.caller !== caller || !isInDirectories(sandbox, entry.change)) return false;
  // A folder may be named like a secret.
  const wasFolder = (path: string): boolean =>
    listSteps(entry).some(({ step, slot }) => {
      if (!touchedPaths(step).includes(path)) return false;
      if (step.kind === 'folder' || step.kind === 'rmdir') return true;
      return [slot.kept, step.path].some((place) => tryLstat(place)?.isDirectory());
    });
  return entry.change.paths.every((path) => {
    const reason = sandbox.policy.withholds(path, false);
    return !reason || (reason === 'secret' && wasFolder(path));
  });
}

export function withRecordedEncoding(workspace: Workspace, { change }: RecordedChange): Workspace {
  return { ...workspace, encoding: change.encoding ?? workspace.encoding };
}
