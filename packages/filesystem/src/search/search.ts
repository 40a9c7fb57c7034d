import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InvalidInput, Pace } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import type { CheckedPath, Sandbox } from '../access/sandbox.ts';
import { requireText } from '../text/format.ts';
import { type Candidate, countMatches, findCandidates, inspect } from './candidates.ts';
import { type Match, MatchCollector } from './matches.ts';
import { patternFlags, type TextQuery } from './query.ts';
import { ripgrepFiles, type SearchRun } from './ripgrep.ts';

/** Totals count only files that were inspected, or they would tell what a withheld file holds. */
const FILES_COUNTED = 500;
const LONGEST_LINE = 4 * 1024 * 1024;

export interface SearchResult {
  /** From the query's offset. */
  matches: Match[];
  total: number;
  fileCount: number;
  /** False if more files match than were counted. */
  isCounted: boolean;
  isFolder: boolean;
  unreadable: string[];
  /** Files in which a pattern that is not ASCII could not be looked for. */
  otherEncoding: string[];
}

/** The candidates that may be shown, far enough to cover the offset and a page beyond. */
async function keepReadable(
  sandbox: Sandbox,
  run: SearchRun,
  candidates: Candidate[],
  query: TextQuery,
): Promise<{ files: Candidate[]; total: number; isCounted: boolean }> {
  const files: Candidate[] = [];
  const pace = new Pace(run.signal);
  let total = 0;
  let filesPastOffset = 0;
  for (const candidate of candidates) {
    if (filesPastOffset >= FILES_COUNTED) return { files, total, isCounted: false };
    const found = await inspect(sandbox, run, candidate.name);
    if (pace.isDue) await pace.rest();
    if (!found) continue;
    const [counted] = found.isOldMac ? await countMatches(patternFlags(query), run, [found]) : [candidate];
    if (!counted) continue;
    files.push({ ...counted, ...found });
    total += counted.matches;
    if (total > (query.offset ?? 0)) filesPastOffset += 1;
  }
  return { files, total, isCounted: true };
}

/** The second pass reads only the files that are needed, one at a time, so the order never varies. */
async function collectMatches(
  run: SearchRun,
  files: Candidate[],
  query: TextQuery,
  leastLength: number,
): Promise<Match[]> {
  const { offset = 0, context = 0 } = query;
  let skip = offset;
  let passedFiles = 0;
  for (const { matches } of files) {
    if (skip < matches) break;
    skip -= matches;
    passedFiles += 1;
  }
  const collector = new MatchCollector({ skip, context, leastLength });
  const flags = [...patternFlags(query), '--threads=1', '--line-number', '--column', '--no-context-separator'];
  flags.push(`--context=${context}`, `--max-columns=${LONGEST_LINE}`, '--max-columns-preview');
  await ripgrepFiles(flags, files.slice(passedFiles), run, (name, line) => collector.add(join(run.cwd, name), line));
  return collector.matches;
}

/** It gives matches until they hold `leastLength` characters. */
export async function searchContents(
  sandbox: Sandbox,
  start: CheckedPath,
  query: TextQuery,
  { encoding, leastLength, signal }: { encoding?: string; leastLength: number; signal: AbortSignal },
): Promise<SearchResult> {
  const isFolder = lstatSync(start.path).isDirectory();
  const format = isFolder ? undefined : await withFile(sandbox, start, (file) => requireText(file, encoding));
  if ((format?.encoding ?? encoding)?.startsWith('utf-32'))
    throw new InvalidInput('UTF-32 cannot be searched. Read the file with read_text_file.');
  const run = { cwd: isFolder ? start.path : dirname(start.path), encoding, signal, unreadable: new Set<string>() };
  const { candidates, otherEncoding } = await findCandidates(
    sandbox,
    run,
    query,
    isFolder ? undefined : basename(start.path),
  );
  const { files, total, isCounted } = await keepReadable(sandbox, run, candidates, query);
  const matches = await collectMatches(run, files, query, leastLength);
  const unreadable = [...run.unreadable].filter((name) => !sandbox.policy.withholds(join(run.cwd, name), false)).sort();
  return { matches, total, fileCount: files.length, isCounted, isFolder, unreadable, otherEncoding };
}
