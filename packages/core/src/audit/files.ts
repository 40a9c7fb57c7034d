import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export function auditFolder(stateDir: string): string {
  return join(stateDir, 'audit');
}

export function auditFile(folder: string, number: number): string {
  return join(folder, `audit-${String(number).padStart(6, '0')}.jsonl`);
}

/** The numbers of the log's files, oldest first. */
export function auditFileNumbers(folder: string): number[] {
  return readdirSync(folder)
    .flatMap((name) => /^audit-(\d+)\.jsonl$/.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}
