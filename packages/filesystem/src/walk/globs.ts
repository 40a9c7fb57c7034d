import { isAbsolute, relative } from 'node:path';
import { expandHome, InvalidInput, plainSpelling, shorten } from '@plugboard/core';
import { Minimatch, type MinimatchOptions } from 'minimatch';
import { paths } from '../access/paths.ts';
import type { UserGlobs } from '../access/policy.ts';
import { resolveRealPath } from '../access/real-path.ts';
import { LIMITS } from '../access/limits.ts';

/** Tests a relative path that has forward slashes. */
export type Matcher = (path: string) => boolean;

/** Matching time grows as a power of the stars in one name. */
const MOST_STARS = 6;

export function glob(pattern: string, options?: MinimatchOptions): Matcher {
  const tooMuch = (): InvalidInput =>
    new InvalidInput(`The glob "${shorten(pattern, 60)}" is too long or has too many wildcards. Use a simpler one.`);
  if (pattern.length > LIMITS.patternLength) throw tooMuch();
  const compiled = new Minimatch(plainSpelling(pattern), { dot: true, braceExpandMax: 1001, ...options });
  const names = compiled.globParts.flat();
  if (compiled.globSet.length > 1000 || names.some((name) => name.split(/\*+/).length > MOST_STARS + 1))
    throw tooMuch();
  // Most paths fail on their last few characters, which is far cheaper to find out.
  const ending = compiled.negate || options?.nocase ? '' : (/[\w.-]*\w$/.exec(pattern)?.[0] ?? '');
  return (path) => path.endsWith(ending) && compiled.match(plainSpelling(path));
}

export function anyOf(matchers: Matcher[]): Matcher {
  return (path) => matchers.some((matches) => matches(path));
}

/** As in .gitignore: a glob without a slash matches at any depth, and a folder's glob covers all that is in it. */
export function gitStyle(pattern: string, options?: MinimatchOptions): Matcher {
  const bare = pattern.replace(/(?<=.)\/+$/, '');
  const anchored = bare.includes('/') ? bare.replace(/^\.\//, '') : `**/${bare}`;
  return anyOf([anchored, `${anchored}/**`].map((one) => glob(one, { nonegate: true, nocomment: true, ...options })));
}

/** An absolute glob must also hold where its fixed folders really are, as /tmp is /private/tmp on macOS. */
function listSpellings(pattern: string): string[] {
  const fixed = /^[^*?[{]*(?:\/|$)/.exec(pattern)?.[0] ?? '';
  return [pattern, `${paths.slashed(resolveRealPath(fixed))}/${pattern.slice(fixed.length)}`];
}

/** The globs of `--allow` or `--deny`. */
export function userGlobs(patterns: string[]): UserGlobs | undefined {
  if (patterns.length === 0) return undefined;
  const given = patterns.map((pattern) => paths.slashed(expandHome(pattern)));
  const compile = (some: string[]): Matcher => anyOf(some.map((pattern) => gitStyle(pattern, { nocase: true })));
  const absolute = compile(given.filter((pattern) => isAbsolute(pattern)).flatMap(listSpellings));
  const inside = compile(given.filter((pattern) => !isAbsolute(pattern)));
  return (path, folders) =>
    absolute(paths.slashed(path)) ||
    folders.some((folder) => paths.contains(folder, path) && inside(paths.slashed(relative(folder, path))));
}
