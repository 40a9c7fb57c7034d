import { join, relative, sep } from 'node:path';
import {
  codeOf,
  Conflict,
  type Failure,
  InvalidInput,
  LimitExceeded,
  nearest,
  NotFound,
  Refused,
  Unavailable,
} from '@plugboard/core';
import { readFolder } from './read-folder.ts';
import { quietly, tryLstat } from './real-path.ts';
import type { Sandbox } from './sandbox.ts';

const NO_PERMISSION = 'The system denies permission for this. Ask the user to check its owner and mode';
const NO_ROOM = 'The disk is full. Free some space, then retry';

const FAULTS: Record<string, [new (message: string) => Failure, string]> = {
  EACCES: [Refused, NO_PERMISSION],
  EPERM: [Refused, NO_PERMISSION],
  EROFS: [Refused, 'The filesystem is read-only. Use another place'],
  ENOSPC: [LimitExceeded, NO_ROOM],
  EDQUOT: [LimitExceeded, NO_ROOM],
  EFBIG: [LimitExceeded, 'The file would be larger than the system allows. Write less'],
  ENAMETOOLONG: [InvalidInput, 'The name is too long for this filesystem. Use a shorter one'],
  ENOTDIR: [InvalidInput, 'A file stands where the path needs a directory. Check it with list_directory'],
  EISDIR: [InvalidInput, 'This is a directory. Use list_directory, or name a file'],
  ELOOP: [InvalidInput, 'The path goes through a loop of symbolic links. Use another'],
  EEXIST: [Conflict, 'Something is already there. Look at it, then retry'],
  EBUSY: [Unavailable, 'Another program holds this file. Close it there, then retry'],
  ETXTBSY: [Unavailable, 'This program is running. Stop it, then retry'],
  EMFILE: [Unavailable, 'Too many files are open. Retry soon'],
  EIO: [Unavailable, 'The disk reported an error. Ask the user to check it'],
};

/** Mends a missing path one name at a time. */
function nearestPath(sandbox: Sandbox, path: string): string {
  const root = sandbox.findRoot(path);
  if (!root) return '';
  let reached = root;
  for (const name of relative(root, path).split(sep)) {
    const withholds = sandbox.policy.within(reached);
    const entries = quietly(() => readFolder(reached)) ?? [];
    const names = entries.filter((entry) => !withholds(entry.name, entry.isDirectory())).map((entry) => entry.name);
    const [next] = names.includes(name) ? [name] : nearest(name, names, 1);
    if (!next) return ` The nearest folder is ${reached}: list it, or use search_files.`;
    reached = join(reached, next);
    if (!tryLstat(reached)?.isDirectory()) break;
  }
  return reached === path ? '' : ` Did you mean ${reached}?`;
}

/** A system error as a failure that names the cause and the next step. Any other error is returned as it is. */
export function explainSystemError(error: unknown, sandbox: Sandbox): unknown {
  const code = codeOf(error) ?? '';
  const { path = '' } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && path.includes('\uFFFD'))
    return new InvalidInput(`${path} has a name that is not UTF-8, so it cannot be opened. Ask the user to rename it.`);
  if (code === 'ENOENT')
    return new NotFound(`ENOENT: no such file or directory: ${path}.${nearestPath(sandbox, path)}`);
  const [Kind, advice] = FAULTS[code] ?? [];
  const shown = path.replace(/[\\/]\.plugboard-[^\\/]*\.tmp(?:[\\/].*)?$/, '');
  return Kind ? new Kind(`${code}${shown && ` at ${shown}`}: ${advice}.`) : error;
}
