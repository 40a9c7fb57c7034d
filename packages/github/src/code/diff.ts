import { count, exactName } from '@plugboard/core';
import { ignoreNotFound } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { joinPresent, type Section } from '../text/format.ts';

export type ChangedFile = Schema<'diff-entry'>;

/** The two commits that a diff compares. */
interface DiffEnds {
  before: string | undefined;
  after: string;
}

export const HUNK_HEADER =
  /^@@ -(?<oldStart>\d+)(?:,(?<oldLength>\d+))? \+(?<newStart>\d+)(?:,(?<newLength>\d+))? @@ ?(?<context>.*)/;

/** A removed line has its number in the old file; any other line has its number in the new one. */
function numberLines(patch: string): string[] {
  const lines = patch.replace(/\n$/, '').split('\n');
  let oldLine = 0;
  let newLine = 0;
  return lines.map((line) => {
    const hunk = HUNK_HEADER.exec(line)?.groups;
    if (hunk) {
      oldLine = Number(hunk.oldStart);
      newLine = Number(hunk.newStart);
      return joinPresent(' ', '@@', hunk.context);
    }
    if (line.startsWith('\\')) return line;
    if (line.startsWith('-')) return `${oldLine++}${line}`;
    if (!line.startsWith('+')) oldLine++;
    return `${newLine++}${line}`;
  });
}

function formatFile({
  filename,
  previous_filename: oldName,
  status,
  additions,
  deletions,
  patch,
}: ChangedFile): string {
  const renaming = oldName && `from ${exactName(oldName)}`;
  const heading = joinPresent(' ', `=== ${exactName(filename)}`, status, renaming, `+${additions} -${deletions}`);
  if (patch) return [heading, ...numberLines(patch)].join('\n');
  if (additions + deletions > 0) return `${heading} (too large to list: give this file as path)`;
  return oldName ? heading : `${heading} (no text diff: binary, empty or very large)`;
}

export function describeDiff(files: ChangedFile[]): Section {
  const heading = `Diff of ${count(files.length, 'file')} (a - line has its old number)`;
  return { heading, items: files.map(formatFile), isExact: true };
}

async function computePatch(repo: Repo, file: ChangedFile, ends: DiffEnds): Promise<string | undefined> {
  const [{ decodeFile }, { writePatch }] = await Promise.all([import('./decode.ts'), import('./patch.ts')]);
  const readText = async (path: string, ref: string | undefined): Promise<string | undefined> => {
    const bytes = ref && (await repo.getRawFile(path, ref).catch(ignoreNotFound));
    return bytes ? decodeFile(bytes, repo.github.encoding)?.text : '';
  };
  const [before, after] = await Promise.all([
    readText(file.previous_filename ?? file.filename, ends.before),
    readText(file.filename, ends.after),
  ]);
  return before === undefined || after === undefined ? undefined : writePatch(before, after);
}

/** The files under `path`. GitHub leaves out the patch of a large file, so one that is asked for by name is compared here. */
export function selectFiles(
  repo: Repo,
  files: ChangedFile[],
  path: string,
  findEnds: () => Promise<DiffEnds>,
): Promise<ChangedFile[]> {
  const selected = files.filter(({ filename }) => !path || filename === path || filename.startsWith(`${path}/`));
  return Promise.all(
    selected.map(async (file) => {
      if (file.patch || file.filename !== path) return file;
      return { ...file, patch: await computePatch(repo, file, await findEnds()) };
    }),
  );
}
