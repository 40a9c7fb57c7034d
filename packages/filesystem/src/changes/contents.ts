import { Refused } from '@plugboard/core';
import { openFile } from '../access/open-file.ts';
import { paths } from '../access/paths.ts';
import type { CheckedPath, Sandbox } from '../access/sandbox.ts';
import { isInstalled } from '../access/sensitive.ts';
import type { TreeItem } from './items.ts';

/** By its name or place, or by its content. */
export function isWithheld(sandbox: Sandbox, { path, stats }: TreeItem): boolean {
  if (sandbox.policy.withholds(path, stats.isDirectory())) return true;
  try {
    if (stats.isFile()) openFile(sandbox, { path, named: path }).close();
    return false;
  } catch (error) {
    return error instanceof Refused;
  }
}

/** A package's own secrets may go with it when a folder is deleted. */
export function isDeletable(sandbox: Sandbox, { path: top }: CheckedPath, item: TreeItem): boolean {
  const { policy } = sandbox;
  if (policy.isReadOnly(item.path)) return false;
  const inRoot = paths.slashed(item.path.slice(sandbox.findRoot(top)?.length));
  if (item.path === top || !isInstalled(inRoot)) return !isWithheld(sandbox, item);
  return (policy.withholds(item.path, item.stats.isDirectory()) ?? 'secret') === 'secret';
}

export function checkRemovable(sandbox: Sandbox, { path, named }: CheckedPath): void {
  if (sandbox.folders.some((folder) => paths.contains(path, folder))) {
    throw new Refused(`${named} is, or holds, an allowed directory, which must stay. Name what is inside it.`);
  }
}

export function holdsProtected({ named }: CheckedPath): Refused {
  return new Refused(
    `Access denied - this would reach files that are withheld or part of .git, in ${named}. ` +
      'Take the other entries one by one, or ask the user, who can permit it with --allow.',
  );
}
