import { LIMITS } from '../limits.ts';
import type { FolderName } from './entry.ts';

const DAY_MS = 86_400_000;
/** What a change's folder and record take on a disk, beside the copies. */
const RECORD_BYTES = 8192;
/** A full history is brought down to this share of its limit, so that the next change need not evict again. */
const SHARE_AFTER_EVICTION = 0.9;

export function bytesOnDisk(keptBytes: number): number {
  return keptBytes + RECORD_BYTES;
}

export function isExpired({ microseconds }: FolderName, now = Date.now()): boolean {
  return microseconds / 1000 < now - LIMITS.historyDays * DAY_MS;
}

export interface Pruning {
  /** Past the age limit, or no longer recent and in the way. */
  old: FolderName[];
  /** Recent, but in the way. A person must hear of these first. */
  recent: FolderName[];
}

/** What must go from a history, given newest first, before a change that keeps `keptBytes` is added. */
export function planPruning(folders: FolderName[], keptBytes: number, now = Date.now()): Pruning {
  const isOlder = ({ microseconds }: FolderName, days: number): boolean => microseconds / 1000 < now - days * DAY_MS;
  const old = folders.filter((folder) => isExpired(folder, now));
  const live = folders.filter((folder) => !isExpired(folder, now));
  let total = live.reduce((sum, folder) => sum + bytesOnDisk(folder.keptBytes), bytesOnDisk(keptBytes));
  if (total <= LIMITS.historyBytes) return { old, recent: [] };

  const evict = (candidates: FolderName[], into: FolderName[]): void => {
    for (const folder of candidates) {
      if (total <= LIMITS.historyBytes * SHARE_AFTER_EVICTION) return;
      into.push(folder);
      total -= bytesOnDisk(folder.keptBytes);
    }
  };
  const oldestFirst = live.toReversed();
  evict(
    oldestFirst.filter((folder) => isOlder(folder, LIMITS.recentHistoryDays)),
    old,
  );
  const recent: FolderName[] = [];
  if (total > LIMITS.historyBytes) {
    // The largest go first, so that the fewest are lost.
    const candidates = oldestFirst.filter((folder) => !isOlder(folder, LIMITS.recentHistoryDays));
    evict(
      candidates.sort((a, b) => b.keptBytes - a.keptBytes),
      recent,
    );
  }
  return { old, recent };
}
