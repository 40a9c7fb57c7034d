import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { paths } from '../access/paths.ts';
import { quietly } from '../access/real-path.ts';

/**
 * The files at or under `top` that a program has open for writing. What it wrote after their removal would be nowhere.
 * Only Linux tells, and only of processes that this user may inspect.
 */
export function findOpenForWriting(top: string): Set<string> {
  const found = new Set<string>();
  const processes = process.platform === 'linux' ? (quietly(() => readdirSync('/proc')) ?? []) : [];
  for (const id of processes.filter((name) => /^\d+$/.test(name))) {
    for (const descriptor of quietly(() => readdirSync(`/proc/${id}/fd`)) ?? []) {
      const link = `/proc/${id}/fd/${descriptor}`;
      const path = quietly(() => readlinkSync(link));
      // The link's own mode says how the file was opened.
      if (path && paths.contains(top, path) && quietly(() => lstatSync(link).mode & 0o200)) found.add(path);
    }
  }
  return found;
}
