// The first pass of a search: which files match, and how often. It runs on every core and prints no content.
import { dirname, join, sep } from 'node:path';
import { Refused } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { isAscii, paths } from '../access/paths.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { codecOf } from '../text/codec.ts';
import { layoutOf, wholeCharacters } from '../text/layout.ts';
import { anyOf, gitStyle } from '../walk/globs.ts';
import { gitIgnores } from '../walk/ignored.ts';
import { patternFlags, type TextQuery, walkFlags } from './query.ts';
import { batches, ripgrep, type Run } from './ripgrep.ts';

export interface Candidate {
  /** From the folder that is searched. */
  name: string;
  matches: number;
  /** Set where ripgrep would not find it by itself. */
  encoding?: string;
}

/** A line that cannot be UTF-8. */
const LEGACY_BYTES = String.raw`(?-u)(?:^|[\x00-\x7F])[\x80-\xC1\xF5-\xFF]|[\xC2-\xF4](?:[^\x80-\xBF]|$)`;
const SAMPLE_BYTES = 1024 * 1024;

/** The encoding to tell ripgrep, if any. Undefined for a file that is withheld, binary or gone. */
export async function inspect(sandbox: Sandbox, run: Run, name: string): Promise<{ encoding?: string } | undefined> {
  const path = join(run.cwd, name);
  return withFile(sandbox, { path, named: path }, async (file) => {
    const layout = layoutOf(file.head);
    if (!layout || layout.start > 0) return layout && {};
    const sample = file.read(0, SAMPLE_BYTES);
    const codec = await codecOf(file, layout, sample.length < file.size ? wholeCharacters(sample) : sample);
    return { encoding: codec.name === 'utf-8' ? undefined : codec.name };
  }).catch((error: unknown) => {
    if (!(error instanceof Refused)) run.unreadable.add(name);
    return undefined;
  });
}

async function countIn(args: string[], run: Run, encoding?: string): Promise<Candidate[]> {
  const counted: Candidate[] = [];
  await ripgrep(['--count', ...args], run, (path, count) => {
    const name = path.startsWith(`.${sep}`) ? path.slice(2) : path;
    return counted.push({ name, matches: Number(count.toString()), encoding }) > 0;
  });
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
  const { encoding } = (await inspect(sandbox, run, name)) ?? {};
  const flags = [...patternFlags(query), '--text', `--encoding=${encoding ?? 'auto'}`];
  return countIn([...flags, '--', `.${sep}${name}`], run, encoding);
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
  for (const file of legacy.filter(isSearched)) file.encoding = (await inspect(sandbox, run, file.name))?.encoding;
  const recoded = legacy.filter(({ encoding }) => encoding).sort((a, b) => a.encoding!.localeCompare(b.encoding!));
  for (const batch of batches(recoded)) {
    const names = batch.files.map(({ name }) => `.${sep}${name}`);
    for (const { name } of batch.files) found.delete(name);
    const counted = await countIn([...flags, ...batch.flags, '--', ...names], run, batch.files[0]?.encoding);
    for (const file of counted) found.set(file.name, file);
  }
  return [...found.values()].filter(isSearched).sort((a, b) => (a.name < b.name ? -1 : 1));
}
