// Shows what a recorded change did, from the history's copies. They pass the same rules as the files themselves.
import { digest, Refused } from '@plugboard/core';
import { openFile } from '../access/open-file.ts';
import { quietly, statsOf } from '../access/real-path.ts';
import { type Sandbox, withheld } from '../access/sandbox.ts';
import { diffOf } from '../edit/diff.ts';
import { Document } from '../edit/document.ts';
import { LIMITS } from '../limits.ts';
import { codecOf, displayable, UTF8 } from '../text/codec.ts';
import { layoutOf } from '../text/layout.ts';
import { oneLine } from '../wording.ts';
import { listSteps, type RecordedChange, type Slot, type Step } from './steps.ts';

const NOTHING = Buffer.alloc(0);
const HEAD_BYTES = 64 * 1024;

/** A version of the file at `path`, read from `source`. Undefined if it is gone or too large. Throws for a secret. */
function readVersion(sandbox: Sandbox, path: string, source: string, mostBytes = LIMITS.editBytes): Buffer | undefined {
  if (!statsOf(source)?.isFile()) return undefined;
  const reason = sandbox.policy.withholds(path, false);
  if (reason) throw withheld(path, reason);
  const file = openFile(sandbox, { path: source, named: path }, path);
  try {
    return file.size <= mostBytes ? file.read(0, file.size) : undefined;
  } finally {
    file.close();
  }
}

/** Undefined for what is not text. */
async function decode(bytes: Buffer): Promise<string | undefined> {
  const head = bytes.subarray(0, HEAD_BYTES);
  const layout = layoutOf(head);
  if (!layout) return undefined;
  const body = bytes.subarray(layout.start);
  const codec = body.length > 0 ? await codecOf({ head, size: bytes.length }, layout, body) : UTF8;
  return new Document(codec.decode(body)).text;
}

async function diffVersions(path: string, ...versions: (Buffer | undefined)[]): Promise<string> {
  const [before, after] = await Promise.all(versions.map((bytes) => bytes && decode(bytes)));
  if (before !== undefined && after !== undefined) return diffOf(path, before, after);
  return `${oneLine(path)}: no diff, because a version is not text, is too large, or is not in the history.`;
}

async function describeEndingBytes(heading: string, sign: string, bytes: Buffer | undefined): Promise<string> {
  const text = bytes && (await decode(bytes));
  const lines = text ? displayable(text).replace(/\n$/, '').split('\n') : [];
  return [heading, ...lines.map((line) => sign + line)].join('\n');
}

async function describeStep(sandbox: Sandbox, step: Step, slot: Slot): Promise<string> {
  const { path } = step;
  const name = oneLine(path);
  const read = (source: string): Buffer | undefined => readVersion(sandbox, path, source);
  // The file as it is now may be withheld for its content, and then so is its past.
  const isReachable = quietly(() => sandbox.locate(path).path) === path;
  if (isReachable) readVersion(sandbox, path, path, 0);
  switch (step.kind) {
    case 'write': {
      const written = read(slot.incoming) ?? (isReachable ? read(path) : undefined);
      const after = written && digest(written) === step.after ? written : undefined;
      return diffVersions(path, step.before ? read(slot.kept) : NOTHING, after);
    }
    case 'append':
      return describeEndingBytes(`Appended to ${name}`, '+', read(slot.incoming));
    case 'cut':
      return describeEndingBytes(`Removed from the end of ${name}`, '-', read(slot.kept));
    case 'delete':
      return statsOf(slot.kept)?.isFile() ? diffVersions(path, read(slot.kept), NOTHING) : `Deleted ${name}`;
    case 'move':
      return `Moved ${oneLine(step.from)} to ${name}`;
    case 'copy':
      return `Copied to ${name}`;
    case 'restore':
      return `Restored ${name}`;
    case 'folder':
      return `Created directory ${name}`;
    case 'rmdir':
      return `Removed directory ${name}${step.isParent ? ', if empty' : ''}`;
  }
}

export async function describeSteps(sandbox: Sandbox, entry: RecordedChange): Promise<string[]> {
  const described: string[] = [];
  for (const { step, slot } of listSteps(entry)) {
    const text = await describeStep(sandbox, step, slot).catch((error: unknown) => {
      if (error instanceof Refused) return error.message;
      throw error;
    });
    described.push(text);
  }
  return described;
}
