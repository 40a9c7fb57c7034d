import type { Stats } from 'node:fs';
import { joinChild, type Policy } from './policy.ts';
import { readFolder } from './read-folder.ts';
import { quietly, tryLstat } from './real-path.ts';

const MOST_ENTRIES = 200_000;
const PASSED_OVER = new Set(['.git', 'node_modules']);
/** The kernel stamps files from a coarser clock than ours. */
const CLOCK_SLACK_MS = 20;

function identify({ dev, ino }: Stats): string {
  return `${dev} ${ino}`;
}

/** Knows which files also have a withheld name. A file cannot be asked for its names, so this looks for them. */
export class HardLinks {
  readonly #policy: Policy;
  readonly #roots: string[];
  #withheld = new Set<string>();
  #scannedAt = -Infinity;

  constructor(policy: Policy, roots: string[]) {
    this.#policy = policy;
    this.#roots = roots;
  }

  isWithheld(stats: Stats): boolean {
    if (stats.nlink === 1) return false;
    // Gaining a name changes a file's ctime, so a scan that is newer still holds for it.
    const isStale = stats.ctimeMs + CLOCK_SLACK_MS > this.#scannedAt;
    // A file server whose clock is ahead must not cause a scan for every file.
    const now = Date.now();
    if (isStale && (stats.ctimeMs < now + CLOCK_SLACK_MS || now - this.#scannedAt > 1000)) this.#scan();
    return this.#withheld.has(identify(stats));
  }

  /** Shallow folders first, since that is where secrets are kept. */
  #scan(): void {
    this.#scannedAt = Date.now();
    this.#withheld = new Set();
    const folders = [...this.#roots];
    let seen = 0;
    for (const folder of folders) {
      const withholds = this.#policy.within(folder);
      for (const entry of quietly(() => readFolder(folder)) ?? []) {
        const reason = withholds(entry.name, entry.isDirectory());
        // A deleted name lives on in the undo history, and must not lock the names that remain.
        if (reason === 'state' || PASSED_OVER.has(entry.name)) continue;
        if (entry.isDirectory()) folders.push(joinChild(folder, entry.name));
        const stats = reason && entry.isFile() ? tryLstat(joinChild(folder, entry.name)) : undefined;
        if (stats && stats.nlink > 1) this.#withheld.add(identify(stats));
        seen += 1;
      }
      if (seen > MOST_ENTRIES) return;
    }
  }
}
