import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.ts';

/** An `audit` file holds every record. When it is retired, its writes and approvals go to the `writes` file of its number. */
type Series = 'audit' | 'writes';

export function auditFolder(stateDir: string): string {
  return join(stateDir, 'audit');
}

export function auditFile(folder: string, number: number, series: Series = 'audit'): string {
  return join(folder, `${series}-${String(number).padStart(6, '0')}.jsonl`);
}

/** The numbers of a series' files, oldest first. */
export function auditFileNumbers(folder: string, series: Series = 'audit'): number[] {
  const pattern = new RegExp(`^${series}-(\\d+)\\.jsonl$`);
  return readdirSync(folder)
    .flatMap((name) => pattern.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}

/** Another process may retire a file at any moment. */
export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
