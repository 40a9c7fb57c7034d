import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

let ownRoot: string | undefined;

/** The test run gives one root to all its workers and removes it. Any other process has its own. */
function scratchRoot(): string {
  if (process.env.PLUGBOARD_SCRATCH) return process.env.PLUGBOARD_SCRATCH;
  if (!ownRoot) {
    const root = (ownRoot = mkdtempSync(join(tmpdir(), 'plugboard-')));
    chmodSync(root, 0o711);
    process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  }
  return ownRoot;
}

/** A new folder that holds these files, by relative path. It is removed when the run ends. */
export function scratchDir(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync.native(mkdtempSync(join(scratchRoot(), 'x')));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
