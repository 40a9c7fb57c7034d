import { sep } from 'node:path';
import { plainSpelling } from '@plugboard/core';
import { paths } from '../access/paths.ts';
import { joinChild } from '../access/policy.ts';
import { quietly } from '../access/real-path.ts';
import type { CheckedPath, Sandbox } from '../access/sandbox.ts';
import { anyOf, glob } from './globs.ts';
import { type Gaps, walk, type WalkEntry } from './walk.ts';

export interface FileQuery {
  pattern: string;
  excludePatterns?: string[];
}

export interface FoundByName {
  found: string[];
  /** Another reading of the pattern, which finds more. */
  wider?: { pattern: string; total: number };
  gaps: Gaps;
}

function inEitherCase(pattern: string): string {
  return pattern.includes('[')
    ? pattern
    : pattern.replace(/[a-z]/gi, (it) => `[${it.toLowerCase()}${it.toUpperCase()}]`);
}

/** What the caller may have meant, the likeliest first. */
function otherReadings(pattern: string, start: CheckedPath): string[] {
  const slashed = pattern.replace(/\\(?=[\w*])/g, '/');
  const prefix = [start.named, start.path]
    .map((path) => `${paths.slashed(path)}/`)
    .find((it) => slashed.startsWith(it));
  const bare = slashed.slice(prefix?.length).replace(/^\.?\/|\/$/g, '');
  const literal = bare.replaceAll('[', '[[]');
  const deep = (one: string): string => (one.startsWith('**/') ? one : `**/${one}`);
  const partial = /[*/]/.test(literal) ? deep(literal) : `**/*${literal}*`;
  const readings = [bare, literal, deep(bare), deep(literal), partial, inEitherCase(partial)];
  return [...new Set(readings)].filter((one) => one !== pattern);
}

export async function findByName(
  sandbox: Sandbox,
  start: CheckedPath,
  { pattern, excludePatterns = [] }: FileQuery,
  signal: AbortSignal,
): Promise<FoundByName> {
  const matches = glob(pattern);
  const skip = excludePatterns.length > 0 ? anyOf(excludePatterns.map((one) => glob(one))) : undefined;
  const { all, withheld, unreadable, isCut } = await walk(start.path, { policy: sandbox.policy, skip, signal });
  const toPath = ({ relative }: WalkEntry): string => joinChild(start.path, relative.replaceAll('/', sep));
  const matching = (test: (relative: string) => boolean): WalkEntry[] =>
    all.filter((entry) => test(entry.relative) && (!entry.isLink || quietly(() => sandbox.locate(toPath(entry)))));

  // A path such as app/[id]/page.tsx means itself, whatever else it means as a glob.
  const literal = pattern.includes('*') ? undefined : plainSpelling(pattern);
  const found = matching(
    (relative) => matches(relative) || (literal !== undefined && plainSpelling(relative) === literal),
  );
  const result = { found: found.map(toPath), gaps: { withheld: withheld.filter(matches), unreadable, isCut } };
  const isTopOnly = /^[^/!]*\*[^/]+$/.test(pattern) && !pattern.includes('**');
  const deeper = isTopOnly ? [`**/${pattern}`] : [];
  for (const reading of found.length === 0 ? otherReadings(pattern, start) : deeper) {
    const total = quietly(() => matching(glob(reading)).length) ?? 0;
    if (total > found.length) return { ...result, wider: { pattern: reading, total } };
  }
  return result;
}
