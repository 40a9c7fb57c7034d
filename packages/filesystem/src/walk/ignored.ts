import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { paths } from '../access/paths.ts';
import { quietly, tryLstat } from '../access/real-path.ts';

const LARGEST_FILE = 1024 * 1024;

/** Tests paths against the .gitignore files from `root` down. None above it is read, and none through a link. */
export function gitIgnores(root: string): (path: string, isFolder: boolean) => boolean {
  const rules = new Map<string, Ignore | undefined>();
  const readRules = (folder: string): Ignore | undefined => {
    if (!rules.has(folder)) {
      const file = join(folder, '.gitignore');
      const stats = tryLstat(file);
      const text = stats?.isFile() && stats.size < LARGEST_FILE ? quietly(() => readFileSync(file, 'utf8')) : undefined;
      rules.set(folder, text ? ignore({ ignorecase: false, allowRelativePaths: true }).add(text) : undefined);
    }
    return rules.get(folder);
  };
  return (path, isFolder) => {
    for (let folder = path; folder.length > root.length;) {
      folder = dirname(folder);
      const verdict = readRules(folder)?.test(paths.slashed(relative(folder, path)) + (isFolder ? '/' : ''));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  };
}
