// Builds a copy of a file, a link or a folder where nobody else can reach it. No link is ever followed.
import { constants, mkdirSync } from 'node:fs';
import { copyFile, lchown, lutimes, readlink, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { flush, inBatches, InvalidInput } from '@plugboard/core';
import type { TreeItem } from './items.ts';
import {
  checkNobodyGains,
  checkOwnerCanReturn,
  givePermissions,
  type Permissions,
  readPermissions,
} from './permissions.ts';

/** By relative path. */
export type PermissionsByPath = Map<string, Permissions>;

interface CopyOptions {
  /** The source will be removed. */
  isMove?: boolean;
  /** To give in the place of the source's own. */
  permissions?: PermissionsByPath;
}

interface StagedCopy {
  /** `staging` itself for a folder, and inside it for anything else. */
  path: string;
  /** The permissions that the copy could not be given. */
  notHeld: PermissionsByPath;
}

async function copyContent({ path, stats }: TreeItem, to: string): Promise<void> {
  if (stats.isFile()) return copyFile(path, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  if (!stats.isSymbolicLink()) {
    throw new InvalidInput(`${path} is a pipe, socket or device, which cannot be copied. Ask the user to remove it.`);
  }
  await symlink(await readlink(path), to);
  // Only root can give it away.
  await lchown(to, stats.uid, stats.gid).catch(() => {});
}

/** The copy is on the disk when this returns. The caller removes `staging`. */
export async function stageCopy(items: TreeItem[], staging: string, options: CopyOptions = {}): Promise<StagedCopy> {
  const folders = items.filter(({ stats }) => stats.isDirectory());
  const others = items.filter(({ stats }) => !stats.isDirectory());
  const top = folders.length > 0 ? staging : join(staging, 'copy');
  const target = ({ relative }: TreeItem): string => join(top, relative);
  const notHeld: PermissionsByPath = new Map();

  async function copyMetadata(item: TreeItem): Promise<void> {
    const { path, relative, stats } = item;
    await lutimes(target(item), stats.atimeMs / 1000, stats.mtimeMs / 1000);
    if (stats.isSymbolicLink()) return;
    const wanted = options.permissions?.get(relative) ?? readPermissions(path);
    const held = givePermissions(target(item), wanted);
    checkNobodyGains(path, wanted, held);
    if (options.isMove) checkOwnerCanReturn(path, wanted, held);
    if (!isDeepStrictEqual(held, wanted)) notHeld.set(relative, wanted);
  }

  mkdirSync(staging, 0o700);
  for (const folder of folders.slice(1)) mkdirSync(target(folder), 0o700);
  await inBatches(others, (item) => copyContent(item, target(item)).then(() => copyMetadata(item)));
  // The top comes last, and keeps everyone out until then.
  for (const folder of folders.toReversed()) await copyMetadata(folder);
  const flushable = items.filter(({ stats }) => !stats.isSymbolicLink());
  await inBatches(flushable, (item) => flush(target(item)));
  return { path: top, notHeld };
}
