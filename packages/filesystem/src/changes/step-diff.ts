// Shows what a recorded change did, from the history's copies. They pass the same rules as the files themselves.
import { decode, digest, EditableText, exactName, Refused } from '@plugboard/core';
import { LIMITS } from '../access/limits.ts';
import { openFile } from '../access/open-file.ts';
import { quietly, tryLstat } from '../access/real-path.ts';
import { type Sandbox, withheld } from '../access/sandbox.ts';
import { writeDiff } from '../text/diff.ts';
import { findTextFormat } from '../text/format.ts';
import { listSteps, type RecordedChange, type Slot, type Step } from './steps.ts';
import { type Workspace, withRecordedEncoding } from './workspace.ts';

const NOTHING = Buffer.alloc(0);
const HEAD_BYTES = 64 * 1024;

/** A version of the file at `path`, read from `source`. Undefined if it is gone or too large. Throws for a secret. */
function readVersion(sandbox: Sandbox, path: string, source: string, mostBytes = LIMITS.editBytes): Buffer | undefined {
  if (!tryLstat(source)?.isFile()) return undefined;
  const reason = sandbox.policy.withholds(path, false);
  if (reason) throw withheld(path, reason);
  const file = openFile(sandbox, { path: source, named: path }, path);
  try {
    return file.size <= mostBytes ? file.read(0, file.size) : undefined;
  } finally {
    file.close();
  }
}

/** Undefined for what is missing or not text. */
function decodeVersion(bytes: Buffer | undefined, encoding: string | undefined): string | undefined {
  const format = bytes && findTextFormat(bytes.subarray(0, HEAD_BYTES), encoding);
  return format && new EditableText(decode(bytes.subarray(format.mark.length), format.encoding)).text;
}

function diffVersions(path: string, versions: (Buffer | undefined)[], encoding: string | undefined): string {
  const [before, after] = versions.map((bytes) => decodeVersion(bytes, encoding));
  if (before !== undefined && after !== undefined) return writeDiff(path, before, after);
  return `${exactName(path)}: no diff, because a version is not text, is too large, or is not in the history.`;
}

function unlessWithheld(describe: () => string): string {
  try {
    return describe();
  } catch (error) {
    if (error instanceof Refused) return error.message;
    throw error;
  }
}

/** A file as it will be when it has been copied or moved. */
export function describeArrival({ sandbox, encoding }: Workspace, { from, to }: { from: string; to: string }): string {
  return unlessWithheld(() => diffVersions(to, [NOTHING, readVersion(sandbox, from, from)], encoding));
}

function describeStep(workspace: Workspace, step: Step, slot: Slot, isReversed: boolean): string {
  const { sandbox, encoding } = workspace;
  const { path } = step;
  const name = exactName(path);
  const read = (source: string): Buffer | undefined => readVersion(sandbox, path, source);
  const compare = (...versions: (Buffer | undefined)[]): string =>
    diffVersions(path, isReversed ? versions.toReversed() : versions, encoding);
  const describeEndingBytes = (isAdded: boolean, bytes: Buffer | undefined): string => {
    const [heading, sign] = isAdded === isReversed ? ['Removed from the end of', '-'] : ['Appended to', '+'];
    const lines = decodeVersion(bytes, encoding)?.replace(/\n$/, '').split('\n') ?? [];
    return [`${heading} ${name}`, ...lines.map((line) => sign + line)].join('\n');
  };
  // The file as it is now may be withheld for its content, and then so is its past.
  const isReachable = quietly(() => sandbox.locate(path).path) === path;
  if (isReachable) readVersion(sandbox, path, path, 0);
  switch (step.kind) {
    case 'write': {
      const written = read(slot.incoming) ?? (isReachable ? read(path) : undefined);
      const after = written && digest(written) === step.after ? written : undefined;
      return compare(step.before ? read(slot.kept) : NOTHING, after);
    }
    case 'append':
      return describeEndingBytes(true, read(slot.incoming));
    case 'cut':
      return describeEndingBytes(false, read(slot.kept));
    case 'delete':
      return tryLstat(slot.kept)?.isFile() ? compare(read(slot.kept), NOTHING) : `Deleted ${name}`;
    case 'move':
      return `Moved ${exactName(step.from)} to ${name}`;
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

export function describeSteps(workspace: Workspace, entry: RecordedChange): string[] {
  const asMade = withRecordedEncoding(workspace, entry);
  return listSteps(entry).map(({ step, slot }) => unlessWithheld(() => describeStep(asMade, step, slot, false)));
}

/** What undoing a change would do to the text of files. */
export function describeReversal(workspace: Workspace, entry: RecordedChange): string[] {
  return listSteps(entry).flatMap(({ step, slot }) => {
    const landsToBeRun = step.kind === 'move' && workspace.sandbox.policy.isRisky(step.from);
    if (landsToBeRun) return describeArrival(workspace, { from: step.path, to: step.from });
    const hasText =
      step.kind === 'delete' ? tryLstat(slot.kept)?.isFile() : ['write', 'append', 'cut'].includes(step.kind);
    return hasText ? unlessWithheld(() => describeStep(workspace, step, slot, true)) : [];
  });
}
