// The first pass of a search: which files match, and how often. It runs on every core and prints no content.
import { dirname, join, sep } from 'node:path';
import { isAscii, Refused } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { paths } from '../access/paths.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { findTextFormat } from '../text/format.ts';
import { anyOf, gitStyle } from '../walk/globs.ts';
import { gitIgnores } from '../walk/ignored.ts';
import { patternFlags, type TextQuery, walkFlags } from './query.ts';
import { ripgrep, ripgrepFiles, type SearchRun, type SearchedFile } from './ripgrep.ts';

export interface Candidate extends SearchedFile {
  matches: number;
}

/** A line that cannot be UTF-8. */
const LEGACY_BYTES = String.raw`(?-u)(?:^|[\x00-\x7F])[\x80-\xC1\xF5-\xFF]|[\xC2-\xF4](?:[^\x80-\xBF]|$)`;
const MOST_NAMED = 100;

const byName = (a: Candidate, b: Candidate): number => (a.name < b.name ? -1 : 1);

/** How ripgrep must read a file. Undefined for one that is withheld, binary or gone. */
export async function inspect(sandbox: Sandbox, run: SearchRun, name: string): Promise<SearchedFile | undefined> {
  const path = join(run.cwd, name);
  return withFile(sandbox, { path, named: path }, ({ head }) => {
    const format = findTextFormat(head, run.encoding);
    return format && { name, isOldMac: format.newline.toString() === '\r', isMarked: format.mark.length > 0 };
  }).catch((error: unknown) => {
    if (!(error instanceof Refused)) run.unreadable.add(name);
    return undefined;
  });
}

/** In the whole folder, or in `files`. */
export async function countMatches(args: string[], run: SearchRun, files?: SearchedFile[]): Promise<Candidate[]> {
  const known = new Map(files?.map((file) => [file.name, file]));
  const counted: Candidate[] = [];
  const take = (path: string, count: Buffer): boolean => {
    const name = path.startsWith(`.${sep}`) ? path.slice(2) : path;
    counted.push({ ...known.get(name), name, matches: Number(count.toString()) });
    return true;
  };
  await (files ? ripgrepFiles(['--count', ...args], files, run, take) : ripgrep(['--count', ...args], run, take));
  return counted;
}

/** ripgrep sees the ignore files from its folder down. This applies those between the allowed directory and there. */
function ignoredFromAbove(sandbox: Sandbox, folder: string): (path: string, isFolder?: boolean) => boolean {
  const root = sandbox.findRoot(folder) ?? folder;
  const ignores = gitIgnores(root);
  if (root === folder || ignores(folder, true)) return () => false;
  const isIgnored = (path: string, isFolder = false): boolean =>
    path !== folder && (ignores(path, isFolder) || isIgnored(dirname(path), true));
  return isIgnored;
}

function globFilter(globs: string[] = []): (name: string) => boolean {
  const wanted = globs.filter((glob) => !glob.startsWith('!')).map((glob) => gitStyle(glob));
  const isUnwanted = anyOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => gitStyle(glob.slice(1))));
  const isWanted = wanted.length > 0 ? anyOf(wanted) : () => true;
  return (name) => isWanted(paths.slashed(name)) && !isUnwanted(paths.slashed(name));
}

/** Counts the matches of these flags in one file. */
async function searchFile(
  sandbox: Sandbox,
  run: SearchRun,
  name: string,
): Promise<(flags: string[]) => Promise<Candidate[]>> {
  const file = await inspect(sandbox, run, name);
  return (flags) => countMatches(flags, run, file ? [file] : []);
}

/** Counts the matches of these flags in the folder's files, in name order. */
function searchFolder(sandbox: Sandbox, run: SearchRun, query: TextQuery): (flags: string[]) => Promise<Candidate[]> {
  const matchesGlobs = globFilter(query.globs);
  const isIgnored = query.includeIgnored ? () => false : ignoredFromAbove(sandbox, run.cwd);
  const isSearched = ({ name }: Candidate): boolean => {
    const path = join(run.cwd, name);
    return matchesGlobs(name) && !sandbox.policy.withholds(path, false) && !isIgnored(path);
  };
  const skipsPackages = isIgnored(join(run.cwd, 'any', 'node_modules'), true);
  const where = [...walkFlags(query), ...(skipsPackages ? ['--glob=!node_modules/'] : []), '--', '.'];
  return async (flags) => (await countMatches([...flags, ...where], run)).filter(isSearched).sort(byName);
}

/** In the folder, or in `onlyFile`. The candidates' names pass the policy; their content is yet to be inspected. */
export async function findCandidates(
  sandbox: Sandbox,
  run: SearchRun,
  query: TextQuery,
  onlyFile?: string,
): Promise<{ candidates: Candidate[]; otherEncoding: string[] }> {
  const search = async (how: SearchRun, flags: string[]): Promise<Candidate[]> =>
    (onlyFile ? await searchFile(sandbox, how, onlyFile) : searchFolder(sandbox, how, query))(flags);
  const candidates = await search(run, patternFlags(query));
  if (isAscii(query.pattern)) return { candidates, otherEncoding: [] };

  // An accent in the pattern cannot match in a file of another encoding, and silence would pass for an answer.
  const isNamed = run.encoding !== undefined && run.encoding !== 'utf-8';
  const flags = isNamed ? patternFlags(query) : ['--max-count=1', '--regexp', LEGACY_BYTES];
  const found = new Set(isNamed ? candidates.map(({ name }) => name) : []);
  const otherEncoding: string[] = [];
  for (const suspect of await search({ ...run, encoding: undefined }, flags)) {
    if (found.has(suspect.name) || (!isNamed && otherEncoding.length === MOST_NAMED)) continue;
    const file = await inspect(sandbox, run, suspect.name);
    if (isNamed && file?.isMarked) candidates.push(suspect);
    else if (file) otherEncoding.push(suspect.name);
  }
  return { candidates: candidates.sort(byName), otherEncoding };
}
