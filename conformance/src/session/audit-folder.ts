import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** These hold only old records, and would sort last. */
const RETIRED_WRITES = 'writes-';

/** The records that the JSON Lines files in a folder have gained since `since`. */
export function auditRecordsSince(folder: string, since: Date): unknown[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
  return files
    .filter((name) => !name.startsWith(RETIRED_WRITES))
    .sort()
    .slice(-2)
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'))
    .flatMap((line) => {
      try {
        const record = JSON.parse(line);
        return new Date(record.time) >= since ? [record] : [];
      } catch {
        return [];
      }
    });
}
