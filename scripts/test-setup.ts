import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One scratch root for the run, since test workers are ended without a chance to clean up. */
export default function setup(): () => void {
  const root = (process.env.PLUGBOARD_SCRATCH = mkdtempSync(join(tmpdir(), 'plugboard-')));
  // PostgreSQL and nginx drop to other users, who must be able to pass through it.
  chmodSync(root, 0o711);
  return () => rmSync(root, { recursive: true, force: true });
}
