// The first pass of a search: which files match, and how often. It runs on every core and prints no content.
import { isUtf8 } from 'node:buffer';
import { dirname, join, sep } from 'node:path';
import { Refused } from '@plugboard/core';
import { type OpenFile, withFile } from '../access/open-file.ts';
import { isAscii, paths } from '../access/paths.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { Pace } from '../pace.ts';
import { codecOf } from '../text/codec.ts';
import { layoutOf, wholeCharacters } from '../text/layout.ts';
import { anyOf, gitStyle } from '../walk/globs.ts';
import { gitIgnores } from '../walk/ignored.ts';
import { patternFlags, type TextQuery, walkFlags } from './query.ts';
import { ripgrep, ripgrepFiles, type Run, type Searched } from './ripgrep.ts';

export interface Candidate extends Searched {
  matches: number;
}

/** A line that cannot be UTF-8. */
const LEGACY_BYTES = String.raw`(?-u)(?:^|[\x00-\x7F])[\x80-\xC1\xF5-\xFF]|[\xC2-\xF4](?:[^\x80-\xBF]|$)`;
const SAMPLE_BYTES = 1024 * 1024;

/** The first part of a file that is not UTF-8, within `reach` bytes; else the last one looked at. */
async function sampleOf(file: OpenFile, reach: number, pace: Pace): Promise<Buffer> {
  for (let position = 0; ;) {
    const read = file.read(position, SAMPLE_BYTES);
    if (read.length < SAMPLE_BYTES) return read;
    const sample = wholeCharacters(read);
    position += sample.length;
    if (position >= reach || !isUtf8(sample)) return sample;
    if (pace.isDue) await pace.rest();
  }
}

/** How ripgrep must read a file. Undefined for one that is withheld, binary or gone. */
export async function inspect(sandbox: Sandbox, run: Run, name: string, reach = 0): Promise<Searched | undefined> {
  const path = join(run.cwd, name);
  return withFile(sandbox, { path, named: path }, async (file) => {
    const layout = layoutOf(file.head);
    if (!layout) return undefined;
    const isOldMac = layout.newline[0] === 13;
    if (layout.start > 0) return { name, isOldMac };
    const codec = await codecOf(file, layout, await sampleOf(file, reach, new Pace(run)));
    return { name, isOldMac, encoding: codec.name === 'utf-8' ? undefined : codec.name };
  }).catch((error: unknown) => {
    if (!(error instanceof Refused)) run.unreadable.add(name);
    return undefined;
  });
}

/** In the whole folder, or in `files`. */
export async function countIn(args: string[], run: Run, files?: Searched[]): Promise<Candidate[]> {
  const known = new Map(files?.map((file) => [file.name, file]));
  const counted: Candidate[] = [];
  const take = (path: string, count: Buffer): boolean => {
    const name = path.startsWith(`.${sep}`) ? path.slice(2) : path;
    return counted.push({ ...known.get(name), name, matches: Number(count.toString()) }) > 0;
  };
  await (files ? ripgrepFiles(['--count', ...args], files, run, take) : ripgrep(['--count', ...args], run, take));
  return counted;
}

/** ripgrep sees the ignore files from its folder down. This applies those between the allowed directory and there. */
function ignoredFromAbove(sandbox: Sandbox, folder: string): (path: string, isFolder?: boolean) => boolean {
  const root = sandbox.rootOf(folder) ?? folder;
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

export async function candidateFile(sandbox: Sandbox, run: Run, name: string, query: TextQuery): Promise<Candidate[]> {
  const file = await inspect(sandbox, run, name, isAscii(query.pattern) ? 0 : Infinity);
  return countIn(patternFlags(query), run, file ? [file] : []);
}

/** In name order. Their names pass the policy; their content is yet to be inspected. */
export async function candidatesIn(sandbox: Sandbox, run: Run, query: TextQuery): Promise<Candidate[]> {
  const matchesGlobs = globFilter(query.globs);
  const isIgnored = query.includeIgnored ? () => false : ignoredFromAbove(sandbox, run.cwd);
  const isSearched = ({ name }: Candidate): boolean => {
    const path = join(run.cwd, name);
    return matchesGlobs(name) && !sandbox.policy.withholds(path, false) && !isIgnored(path);
  };
  const skipsPackages = isIgnored(join(run.cwd, 'any', 'node_modules'), true);
  const where = [...walkFlags(query), ...(skipsPackages ? ['--glob=!node_modules/'] : []), '--', '.'];
  const flags = patternFlags(query);
  const found = new Map((await countIn([...flags, ...where], run)).map((file) => [file.name, file]));

  // ripgrep reads bytes as UTF-8, so an accent in the pattern needs another look at the files that are not.
  const legacy = isAscii(query.pattern)
    ? []
    : await countIn(['--max-count=1', '--regexp', LEGACY_BYTES, ...where], run);
  const recoded: Searched[] = [];
  for (const { name } of legacy.filter(isSearched)) {
    const file = await inspect(sandbox, run, name, Infinity);
    if (file?.encoding) recoded.push(file);
  }
  recoded.sort((a, b) => a.encoding!.localeCompare(b.encoding!));
  for (const { name } of recoded) found.delete(name);
  for (const file of await countIn(flags, run, recoded)) found.set(file.name, file);
  return [...found.values()].filter(isSearched).sort((a, b) => (a.name < b.name ? -1 : 1));
}
