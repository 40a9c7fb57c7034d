import { plainSpelling } from '@plugboard/core';
import { paths } from '../access/paths.ts';
import { quietly } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { listEntries } from './list.ts';

/** The paths that continue what was typed, with forward slashes. A folder ends in one. */
export function completePath(sandbox: Sandbox, typed: string): string[] {
  const slashed = paths.slashed(typed);
  const folder = slashed.slice(0, slashed.lastIndexOf('/') + 1);
  const continues = (path: string): boolean =>
    plainSpelling(path).toLowerCase().startsWith(plainSpelling(slashed).toLowerCase());
  const entries = quietly(() => listEntries(sandbox, sandbox.locate(folder).path).entries) ?? [];
  const inside = entries.map((entry) => `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`);
  const directories = sandbox.folders.map((one) => paths.slashed(one).replace(/\/?$/, '/'));
  return [...new Set([...inside, ...directories.filter((one) => one !== slashed)])].filter(continues);
}
