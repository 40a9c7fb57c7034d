import { existsSync, readFileSync } from 'node:fs';
import { InvalidInput } from '../errors.ts';
import { auditFile, auditFileNumbers, auditFolder } from './files.ts';
import { AUDIT_FORMAT, type AuditRecord } from './records.ts';

function parse(line: string): AuditRecord | undefined {
  try {
    const record = JSON.parse(line) as AuditRecord;
    const isWhole = [record.time, record.server, record.event].every((field) => typeof field === 'string');
    return record.v > AUDIT_FORMAT || (typeof record.v === 'number' && isWhole) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Every record, oldest first. A line that a full disk or an editor damaged is reported and passed over. */
export function* readAuditLog(stateDir: string, onDamaged: (place: string) => void): Generator<AuditRecord> {
  const folder = auditFolder(stateDir);
  if (!existsSync(folder)) return;
  for (const path of auditFileNumbers(folder).map((number) => auditFile(folder, number))) {
    let lineNumber = 0;
    for (const line of readFileSync(path, 'utf8').split('\n')) {
      lineNumber += 1;
      if (!line.trim()) continue;
      const record = parse(line.trim());
      if (!record) onDamaged(`${path}:${lineNumber}`);
      else if (record.v <= AUDIT_FORMAT) yield record;
      else
        throw new InvalidInput(
          `${path}:${lineNumber} has format ${record.v}, which is newer than this program. Upgrade it.`,
        );
    }
  }
}
