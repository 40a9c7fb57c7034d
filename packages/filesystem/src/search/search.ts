import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { count, shorten } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import type { Place, Sandbox } from '../access/sandbox.ts';
import { Pace } from '../pace.ts';
import { textLayoutOf } from '../text/layout.ts';
import { gapsOf } from '../walk/walk.ts';

import { type Candidate, candidateFile, candidatesIn, countIn, inspect } from './candidates.ts';
import { Page } from './page.ts';
import { patternFlags, type TextQuery } from './query.ts';
import { ripgrepFiles, type Run } from './ripgrep.ts';

/** Totals count only files that were inspected, or they would tell what a withheld file holds. */
const FILES_COUNTED = 500;
const LONGEST_LINE = 4 * 1024 * 1024;
const ROOM_FOR_NOTICE = 70;

/** The candidates that may be shown, far enough to cover `offset` and a page beyond. */
async function readable(sandbox: Sandbox, run: Run, candidates: Candidate[], query: TextQuery) {
  const { offset = 0 } = query;
  const files: Candidate[] = [];
  const pace = new Pace(run);
  let [total, beyond] = [0, 0];
  for (const file of candidates) {
    if (beyond >= FILES_COUNTED) return { files, total, isAll: false };
    const found = await inspect(sandbox, run, file.name);
    if (pace.isDue) await pace.rest();
    if (!found) continue;
    const known = { ...file, ...found, encoding: file.encoding ?? found.encoding };
    const [counted] = known.isOldMac ? await countIn(patternFlags(query), run, [known]) : [known];
    if (!counted) continue;
    files.push(counted);
    total += counted.matches;
    if (total > offset) beyond += 1;
  }
  return { files, total, isAll: true };
}

/** The second pass reads only the files of this page, one at a time, so the order never varies. */
async function fill(run: Run, files: Candidate[], query: TextQuery, room: number): Promise<Page> {
  const { offset = 0, context = 0 } = query;
  let toSkip = offset;
  const first = files.findIndex(({ matches }) => toSkip < matches || ((toSkip -= matches), false));
  const page = new Page(room, toSkip, context);
  const flags = [...patternFlags(query), '--threads=1', '--line-number', '--column', '--no-context-separator'];
  flags.push(`--context=${context}`, `--max-columns=${LONGEST_LINE}`, '--max-columns-preview');
  const take = (name: string, line: Buffer): boolean => page.add(join(run.cwd, name), line);
  await ripgrepFiles(flags, first === -1 ? [] : files.slice(first), run, take);
  return page;
}

export async function searchText(
  sandbox: Sandbox,
  start: Place,
  query: TextQuery,
  { budget, signal }: { budget: number; signal: AbortSignal },
): Promise<string> {
  const { offset = 0 } = query;
  const isFolder = lstatSync(start.path).isDirectory();
  if (!isFolder) await withFile(sandbox, start, textLayoutOf);
  const run = { cwd: isFolder ? start.path : dirname(start.path), signal, unreadable: new Set<string>() };
  const candidates = await (isFolder
    ? candidatesIn(sandbox, run, query)
    : candidateFile(sandbox, run, basename(start.path), query));
  const { files, total, isAll } = await readable(sandbox, run, candidates, query);
  const unreadable = [...run.unreadable].filter((name) => !sandbox.policy.withholds(join(run.cwd, name), false));
  const gaps = gapsOf({ unreadable: unreadable.sort() }).map((gap) => shorten(gap, Math.floor(budget / 4)));
  if (total === 0) {
    const ignored = query.includeIgnored ? '' : ' So were ignored ones: see includeIgnored.';
    const hint = isFolder ? ` Files with NUL bytes were skipped: give one as path.${ignored}` : '';
    return [`No matches found.${hint}`, ...gaps].join('\n');
  }

  if (offset >= total) return `[There are only ${count(total, 'matching line')}. Use a smaller offset.]`;

  const heading = `${isAll ? '' : 'Over '}${count(total, 'matching line')} in ${count(files.length, 'file')}`;
  const page = await fill(run, files, query, budget - [heading, ...gaps].join('\n').length - ROOM_FOR_NOTICE);
  const next = offset + page.matches;
  const more = next < total || !isAll ? [`[More follow. Narrow it, or call again with "offset":${next}]`] : [];
  return [heading, ...page.lines, ...gaps, ...more].join('\n');
}
