import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';

type Environment = Record<string, string | undefined>;

/** `BROWSER=none` turns off every page. */
export function isBrowserOff(env: Environment = process.env): boolean {
  return env.BROWSER?.trim().toLowerCase() === 'none';
}

/** Whether a page would appear in front of the person who uses this server. */
export function hasBrowser(env: Environment = process.env, platform: string = process.platform): boolean {
  if (env.BROWSER?.trim()) return !isBrowserOff(env);
  if (env.SSH_CONNECTION || env.SSH_TTY || env.CI) return false;
  if (platform === 'darwin' || platform === 'win32') return true;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME);
}

/** `BROWSER` is a program, perhaps with arguments, in which `%s` may stand for the address. Of a list, the first counts. */
function startNamed(browser: string, url: string): ChildProcess {
  const [first = ''] = browser.split(delimiter);
  const [program = '', ...args] = existsSync(first) ? [first] : first.split(/\s+/);
  const withUrl = args.some((arg) => arg.includes('%s')) ? args.map((arg) => arg.replace('%s', url)) : [...args, url];
  return spawn(program, withUrl, { stdio: 'ignore', detached: true });
}

/** A browser may run for hours, so this does not wait for it. `onFailure` hears if it cannot start or ends in an error. */
export async function openBrowser(url: string, onFailure: () => void): Promise<void> {
  const named = process.env.BROWSER?.trim();
  try {
    const child = named ? startNamed(named, url) : await (await import('open')).default(url);
    child.on('error', onFailure).unref();
    child.on('exit', (code) => {
      if (code) onFailure();
    });
  } catch {
    onFailure();
  }
}
