import { spawn } from 'node:child_process';
import { createReadStream } from 'node:fs';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream';
import { codeOf, InvalidInput, shorten, Unavailable } from '@plugboard/core';
import { rgPath } from '@vscode/ripgrep';

export interface SearchRun {
  cwd: string;
  /** For files that have no byte-order mark. */
  encoding?: string;
  signal: AbortSignal;
  /** Collects the paths that could not be read. */
  unreadable: Set<string>;
}

type Take = (path: string, rest: Buffer) => boolean;

export interface SearchedFile {
  /** From the folder that is searched. */
  name: string;
  /** Its lines end in a bare CR, which ripgrep does not take for a line end. */
  isOldMac?: boolean;
  /** It has a byte-order mark. For UTF-8's, ripgrep would still apply a named encoding. */
  isMarked?: boolean;
}

// No setting from outside the allowed directories applies, and no link is followed.
const ALWAYS = ['--no-config', '--null', '--with-filename', '--no-heading', '--color=never', '--no-ignore-messages'];
const MOST_STDERR = 1024 * 1024;
/** Windows allows 32,767 characters in a command line. */
const MOST_ARGUMENT_CHARACTERS = 20_000;

function judge(code: number | null, stderr: string, { unreadable }: SearchRun): void {
  const gaps = [...stderr.matchAll(/^rg: (?:\.[\\/])?(.*?): .*\(os error \d+\)\r?$/gm)];
  for (const [, path = ''] of gaps) unreadable.add(path);
  if (code === 0 || code === 1 || gaps.length > 0 || stderr.includes('No files were searched')) return;
  if (!/regex|PCRE2|literal/.test(stderr)) throw new Unavailable(`ripgrep failed: ${shorten(stderr, 300)}`);
  const cause = /^error: (.*)/m.exec(stderr)?.[1] ?? stderr.replace(/^rg: /, '').split('\n')[0] ?? '';
  throw new InvalidInput(
    `The pattern is not a valid regex: ${shorten(cause, 100)}. For plain text, set "literal":true.`,
  );
}

/**
 * Gives each path that ripgrep prints, with the rest of its line, to `take`, which returns false to stop early.
 * Resolves with whether it ran to the end.
 */
export function ripgrep(
  args: string[],
  run: SearchRun,
  take: Take,
  input?: AsyncIterable<Uint8Array>,
): Promise<boolean> {
  const { cwd, signal, encoding = 'auto' } = run;
  const child = spawn(rgPath, [...ALWAYS, `--encoding=${encoding}`, ...args], {
    cwd,
    signal,
    windowsHide: true,
  });
  // It fails when ripgrep is stopped early.
  if (input) pipeline(input, child.stdin, () => {});
  else child.stdin.destroy();
  let stderr = '';
  let isWanted = true;
  let unread: Buffer = Buffer.alloc(0);
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += stderr.length < MOST_STDERR ? text : ''));
  child.stdout.on('data', (chunk: Buffer) => {
    const bytes = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    let start = 0;
    while (isWanted) {
      const pathEnd = bytes.indexOf(0, start);
      const lineEnd = pathEnd === -1 ? -1 : bytes.indexOf(10, pathEnd);
      if (lineEnd === -1) break;
      isWanted = take(bytes.toString('utf8', start, pathEnd), bytes.subarray(pathEnd + 1, lineEnd));
      start = lineEnd + 1;
    }
    unread = bytes.subarray(start);
    if (!isWanted) child.kill();
  });
  return new Promise<number | null>((resolve, reject) => {
    child.on('close', resolve).on('error', (error) => {
      reject(
        signal.aborted
          ? signal.reason
          : new Unavailable(`ripgrep could not start (${codeOf(error)}). Check that the folder can be opened.`),
      );
    });
  }).then((code) => {
    if (isWanted) judge(code, stderr, run);
    return isWanted;
  });
}

async function* withLineFeeds(path: string): AsyncIterable<Uint8Array> {
  for await (const chunk of createReadStream(path)) yield (chunk as Buffer).map((byte) => (byte === 13 ? 10 : byte));
}

/** Like `ripgrep`, on named files that have been inspected, in their order. */
export async function ripgrepFiles(
  args: string[],
  files: SearchedFile[],
  run: SearchRun,
  take: Take,
): Promise<boolean> {
  for (const batch of batches(files)) {
    const [{ name, isOldMac, isMarked }] = batch;
    const own = isMarked ? { ...run, encoding: undefined } : run;
    const flags = [...args, '--text', '--'];
    const isWhole = await (isOldMac
      ? ripgrep([...flags, '-'], own, (_, rest) => take(name, rest), withLineFeeds(join(run.cwd, name)))
      : ripgrep([...flags, ...batch.map((file) => `.${sep}${file.name}`)], own, take));
    if (!isWhole) return false;
  }
  return true;
}

/** Runs of files, in order, that fit on one command line. One with bare CRs goes alone. */
function batches(files: SearchedFile[]): [SearchedFile, ...SearchedFile[]][] {
  const runs: [SearchedFile, ...SearchedFile[]][] = [];
  let length = 0;
  for (const file of files) {
    const last = runs.at(-1);
    length += file.name.length + 3;
    const isAlike = last && !last[0].isOldMac && !file.isOldMac && last[0].isMarked === file.isMarked;
    if (isAlike && length < MOST_ARGUMENT_CHARACTERS) last.push(file);
    else {
      runs.push([file]);
      length = file.name.length;
    }
  }
  return runs;
}
