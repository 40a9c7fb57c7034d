import { basename, dirname, join } from 'node:path';
import { Conflict, count, digest, exactName, formatSize, InvalidInput, Pace, type Plan } from '@plugboard/core';
import { paths } from '../access/paths.ts';
import { tryLstat } from '../access/real-path.ts';
import { type CheckedPath, type Sandbox, withheld } from '../access/sandbox.ts';
import { fenced } from '../text/diff.ts';
import { checkRemovable, holdsProtected, isDeletable, isWithheld } from './contents.ts';
import { takeFingerprint } from './fingerprint.ts';
import { type TreeItem, listItems, totalSize } from './items.ts';
import { isRespelling } from './move-tree.ts';
import { propose } from './propose.ts';
import { describeArrival } from './step-diff.ts';
import { copyAction, deleteAction, missingFolderActions, moveAction } from './tree-actions.ts';
import type { Workspace } from './workspace.ts';

interface Transfer {
  source: string;
  destination: string;
}

const MOST_LISTED = 50;

function describe(items: TreeItem[]): string {
  const files = items.filter(({ stats }) => !stats.isDirectory());
  return `${count(files.length, 'file')}, ${formatSize(totalSize(files))}`;
}

/** The content of the files that will be run where they land, which a person must be able to read first. */
function showRunFiles(workspace: Workspace, items: TreeItem[], to: CheckedPath): string {
  const arrivals = items
    .filter(({ stats }) => stats.isFile())
    .map(({ path, relative }) => ({ from: path, to: join(to.path, relative) }))
    .filter((arrival) => workspace.sandbox.policy.isRisky(arrival.to));
  const shown = arrivals.slice(0, MOST_LISTED).map((arrival) => describeArrival(workspace, arrival));
  if (arrivals.length > MOST_LISTED) shown.push(`${arrivals.length - MOST_LISTED} more such files are not shown.`);
  return shown.length > 0 ? `\n${fenced(shown.join('\n'))}` : '';
}

function checkVacant(from: CheckedPath, to: CheckedPath, typed: string): void {
  const there = tryLstat(to.path);
  const inside = `To put it in that folder, give the whole path: ${join(to.named, basename(from.named))}`;
  if (there) {
    const advice = there.isDirectory() && to.path !== from.path ? inside : 'Use a new name, or delete it first.';
    throw new Conflict(`Destination already exists: ${to.named}. ${advice}`);
  }
  if (paths.endsAsFolder(typed) && !tryLstat(from.path)?.isDirectory())
    throw new InvalidInput(`${typed} names a folder, and the source is not one. ${inside}`);
  if (paths.contains(from.path, to.path))
    throw new InvalidInput(`${to.named} is inside the source. Use another place.`);
}

/** Which of the items may be carried, asking `isKept` of each unless its folder was already left behind. */
async function select(
  items: TreeItem[],
  signal: AbortSignal,
  isKept: (item: TreeItem) => boolean,
): Promise<Map<string, TreeItem>> {
  const kept = new Map<string, TreeItem>();
  const pace = new Pace(signal);
  for (const item of items) {
    if ((item.relative === '' || kept.has(dirname(item.path))) && isKept(item)) kept.set(item.path, item);
    if (pace.isDue) await pace.rest();
  }
  return kept;
}

/** A folder may carry its secrets and its .git along, so long as every rule holds at both ends alike. */
function keepsItsStanding({ policy }: Sandbox, { path, stats }: TreeItem, landing: string): boolean {
  const [here, there] = [path, landing].map((one) => policy.withholds(one, stats.isDirectory()));
  return here === there && (!here || here === 'secret') && policy.isReadOnly(path) === policy.isReadOnly(landing);
}

export async function planMove(workspace: Workspace, { source, destination }: Transfer): Promise<Plan> {
  const { sandbox, signal } = workspace;
  const from = sandbox.locateEntry(source);
  const found = sandbox.locateEntry(destination);
  // A new spelling of the same name, such as another case, resolves to the source itself.
  const to = found.path === from.path ? { ...found, path: join(dirname(from.path), basename(found.named)) } : found;
  const runEnds = [from, to].filter((place) => sandbox.checkWrite(place).isRisky).map(({ path }) => path);
  checkRemovable(sandbox, from);
  const items = await listItems(from.path, signal);
  if (!isRespelling(from.path, to.path)) checkVacant(from, to, destination);
  if (items[0] && isWithheld(sandbox, items[0])) throw withheld(from.named, 'secret');
  const landing = ({ relative }: TreeItem): string => join(to.path, relative);
  const carried = await select(items, signal, (item) => keepsItsStanding(sandbox, item, landing(item)));
  if (carried.size < items.length) throw holdsProtected(from);

  const after = await takeFingerprint(
    from.path,
    'shape',
    items.slice(1).map(({ relative }) => relative),
  );
  const move = moveAction({ kind: 'move', from: from.path, path: to.path, after });
  const touched = items.flatMap((item) => [landing(item), item.path]);
  return propose(workspace, {
    title: `the move of ${from.path} to ${to.path}`,
    summary: () => ({ what: `Move ${basename(from.path)} (${describe(items)})`, where: `to ${to.path}` }),
    paths: [],
    actions: [...missingFolderActions(dirname(to.path)), move],
    runFiles: [...runEnds, ...touched.filter((path) => sandbox.policy.isRisky(path))],
    preview: () => `Move ${from.path} to ${to.path} (${describe(items)})${showRunFiles(workspace, items, to)}`,
    reply: () => `Successfully moved ${source} to ${destination}`,
  });
}

export async function planCopy(workspace: Workspace, { source, destination }: Transfer): Promise<Plan> {
  const { sandbox, signal } = workspace;
  const { policy } = sandbox;
  const [from, to] = [sandbox.locate(source), sandbox.locateEntry(destination)];
  const { isRisky } = sandbox.checkWrite(to);
  const items = await listItems(from.path, signal);
  checkVacant(from, to, destination);
  const landing = ({ relative }: TreeItem): string => join(to.path, relative);
  const mayLand = (item: TreeItem): boolean =>
    !policy.withholds(landing(item), item.stats.isDirectory()) && !policy.isReadOnly(landing(item));
  const carried = await select(items, signal, (item) => mayLand(item) && !isWithheld(sandbox, item));
  if (carried.size === 0) throw withheld(from.named, 'secret');

  const copied = [...carried.values()];
  const after = await takeFingerprint(
    from.path,
    'content',
    copied.slice(1).map(({ relative }) => relative),
  );
  const copy = copyAction({ kind: 'copy', path: to.path, after }, copied);
  const left = items.length - copied.length;
  const note = left > 0 ? `, leaving out ${count(left, 'entry', 'entries')} withheld or in .git` : '';
  return propose(workspace, {
    title: `the copy to ${to.path}`,
    summary: () => ({ what: `Copy ${basename(from.path)} (${describe(copied)})`, where: `to ${to.path}` }),
    paths: [],
    actions: [...missingFolderActions(dirname(to.path)), copy],
    runFiles: [...(isRisky ? [to.path] : []), ...copied.map(landing).filter((path) => policy.isRisky(path))],
    preview: () => `Copy ${from.path} to ${to.path} (${describe(copied)})${note}${showRunFiles(workspace, copied, to)}`,
    reply: () => `Successfully copied ${source} to ${destination}${note}`,
  });
}

export async function planDelete(workspace: Workspace, typed: string): Promise<Plan> {
  const { sandbox, signal } = workspace;
  const place = sandbox.locateEntry(typed);
  const { path } = place;
  const { isRisky } = sandbox.checkWrite(place);
  checkRemovable(sandbox, place);
  const items = await listItems(path, signal);
  const free = await select(items, signal, (item) => isDeletable(sandbox, place, item));
  if (free.size < items.length) throw free.size === 0 ? withheld(place.named, 'secret') : holdsProtected(place);

  const listed = items.slice(1, MOST_LISTED + 1).map(({ relative }) => `\n  ${exactName(relative)}`);
  const more = items.length > MOST_LISTED + 1 ? `\n  and ${items.length - MOST_LISTED - 1} more` : '';
  const plan = propose(workspace, {
    title: `the deletion of ${path}`,
    summary: () => ({
      what: `Delete ${items[0]?.stats.isDirectory() ? 'a folder with ' : ''}${describe(items)}`,
      where: path,
    }),
    paths: [],
    actions: [deleteAction({ kind: 'delete', path }, items)],
    runFiles: [
      ...(isRisky ? [path] : []),
      ...items.map((item) => item.path).filter((one) => sandbox.policy.isRisky(one)),
    ],
    preview: () => `Delete ${path} (${describe(items)})${listed.join('')}${more}`,
    reply: () => `Successfully deleted ${typed}`,
  });
  return {
    ...plan,
    basis: digest(items.map(({ relative, stats }) => `${relative} ${stats.size} ${stats.mtimeMs}`).join('\0')),
  };
}
