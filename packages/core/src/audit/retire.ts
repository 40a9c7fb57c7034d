import { rmSync, statSync } from 'node:fs';
import { swapFile } from '../io/swap-file.ts';
import { auditFile, auditFileNumbers, readIfPresent } from './files.ts';
import { parseRecord } from './read.ts';

const WRITES_KEPT_BYTES = 100 * 1024 * 1024;

function isWriteOrApproval(line: string): boolean {
  // The quick look spares most lines the parse. It is not enough alone: an argument can have any name.
  const record = line.includes('"approval":') ? parseRecord(line) : undefined;
  return record !== undefined && 'approval' in record;
}

function dropOldestWrites(folder: string): void {
  let bytes = 0;
  for (const number of auditFileNumbers(folder, 'writes').reverse()) {
    const path = auditFile(folder, number, 'writes');
    bytes += statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (bytes > WRITES_KEPT_BYTES) rmSync(path, { force: true });
  }
}

/**
 * Removes a full file, but keeps its writes and approvals, which only later writes can push out.
 * Several processes may do this at once: each writes the same bytes.
 */
export function retireFile(folder: string, number: number): void {
  const path = auditFile(folder, number);
  const kept = readIfPresent(path)?.split('\n').filter(isWriteOrApproval) ?? [];
  if (kept.length > 0) {
    const options = { tag: crypto.randomUUID(), mode: 0o600, flush: true, check() {} };
    swapFile(auditFile(folder, number, 'writes'), Buffer.from(`${kept.join('\n')}\n`), options);
    dropOldestWrites(folder);
  }
  rmSync(path, { force: true });
}
