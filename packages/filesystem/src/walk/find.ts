import { sep } from 'node:path';
import { count } from '@plugboard/core';
import { paths, plain } from '../access/paths.ts';
import { childOf } from '../access/policy.ts';
import { quietly } from '../access/real-path.ts';
import type { Place, Sandbox } from '../access/sandbox.ts';
import { oneLine, page } from '../wording.ts';
import { anyOf, glob } from './globs.ts';
import { type Entry, gapsOf, walk } from './walk.ts';

export interface FileQuery {
  pattern: string;
  excludePatterns?: string[];
  offset?: number;
}

function inEitherCase(pattern: string): string {
  return pattern.includes('[')
    ? pattern
    : pattern.replace(/[a-z]/gi, (it) => `[${it.toLowerCase()}${it.toUpperCase()}]`);
}

/** What the caller may have meant, the likeliest first. */
function otherReadings(pattern: string, start: Place): string[] {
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

export async function findFiles(
  sandbox: Sandbox,
  start: Place,
  { pattern, excludePatterns = [], offset = 0 }: FileQuery,
  { budget, signal }: { budget: number; signal: AbortSignal },
): Promise<string> {
  const matches = glob(pattern);
  const skip = excludePatterns.length > 0 ? anyOf(excludePatterns.map((one) => glob(one))) : undefined;
  const { all, withheld, unreadable, isCut } = await walk(start.path, { policy: sandbox.policy, skip, signal });
  const pathOf = ({ relative }: Entry): string => childOf(start.path, relative.replaceAll('/', sep));
  const matching = (test: (relative: string) => boolean): Entry[] =>
    all.filter((entry) => test(entry.relative) && (!entry.isLink || quietly(() => sandbox.locate(pathOf(entry)))));

  // A path such as app/[id]/page.tsx means itself, whatever else it means as a glob.
  const literal = pattern.includes('*') ? undefined : plain(pattern);
  const found = matching((relative) => matches(relative) || (literal !== undefined && plain(relative) === literal));
  const footer = gapsOf({ withheld: withheld.filter(matches), unreadable, isCut });
  const isTopOnly = /^[^/!]*\*[^/]+$/.test(pattern) && !pattern.includes('**');
  for (const reading of found.length === 0 ? otherReadings(pattern, start) : isTopOnly ? [`**/${pattern}`] : []) {
    const total = quietly(() => matching(glob(reading)).length) ?? 0;
    if (total <= found.length) continue;
    footer.unshift(`[The pattern ${JSON.stringify(reading)} finds ${count(total, 'match', 'matches')}]`);
    break;
  }
  const lines = found.length > 0 ? found.map((entry) => oneLine(pathOf(entry))) : ['No matches found'];
  return page(lines, found.length > 0 ? offset : 0, budget, footer.join('\n'));
}
