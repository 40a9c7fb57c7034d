import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const folders = envPaths('plugboard', { suffix: '' });

/** Where the user's own documents go, such as a personal calendar. */
export const dataDir: string = folders.data;

export function stateDir(): string {
  // env-paths calls XDG_STATE_HOME "log". Elsewhere its log folder may be cleaned, which undo history must not be.
  const standard = process.platform === 'linux' ? folders.log : join(folders.data, 'state');
  return resolve(expandHome(process.env.PLUGBOARD_STATE_DIR || standard));
}

/** Hosts start servers without a shell, so `~` arrives unexpanded. */
export function expandHome(path: string): string {
  return /^~(?:$|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path;
}
