import { existsSync } from 'node:fs';
import { InvalidInput } from '../errors.ts';
import { auditFile, auditFileNumbers, auditFolder, readIfPresent } from './files.ts';
import { AUDIT_FORMAT, type AuditRecord } from './records.ts';

export function parseRecord(line: string): AuditRecord | undefined {
  try {
    const record = JSON.parse(line) as AuditRecord;
    const isWhole = [record.time, record.server, record.event].every((field) => typeof field === 'string');
    return record.v > AUDIT_FORMAT || (typeof record.v === 'number' && isWhole) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** The whole file, or what was kept of it when it was retired. */
function readNumbered(folder: string, number: number): { path: string; text: string } {
  const whole = auditFile(folder, number);
  const text = readIfPresent(whole);
  if (text !== undefined) return { path: whole, text };
  const path = auditFile(folder, number, 'writes');
  return { path, text: readIfPresent(path) ?? '' };
}

/** Every record, oldest first. A line that a full disk or an editor damaged is reported and passed over. */
export function* readAuditLog(stateDir: string, onDamaged: (place: string) => void): Generator<AuditRecord> {
  const folder = auditFolder(stateDir);
  if (!existsSync(folder)) return;
  const numbers = new Set([...auditFileNumbers(folder), ...auditFileNumbers(folder, 'writes')]);
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const { path, text } = readNumbered(folder, number);
    let lineNumber = 0;
    for (const line of text.split('\n')) {
      lineNumber += 1;
      if (!line.trim()) continue;
      const record = parseRecord(line.trim());
      if (!record) onDamaged(`${path}:${lineNumber}`);
      else if (record.v <= AUDIT_FORMAT) yield record;
      else
        throw new InvalidInput(
          `${path}:${lineNumber} has format ${record.v}, which is newer than this program. Upgrade it.`,
        );
    }
  }
}
