// Path logic that touches no disk, so that each platform's rules can be tested on any other.
import { posix, win32 } from 'node:path';
import { expandHome, InvalidInput, plainSpelling, Refused } from '@plugboard/core';
import { LIMITS } from './limits.ts';

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)/i;

export class PathRules {
  readonly #path: typeof posix;
  readonly #isWindows: boolean;
  readonly #ignoresCase: boolean;

  constructor(platform: NodeJS.Platform) {
    this.#isWindows = platform === 'win32';
    this.#ignoresCase = this.#isWindows || platform === 'darwin';
    this.#path = this.#isWindows ? win32 : posix;
  }

  /** What was typed, as an absolute path without `..`. A relative path starts at `base`. */
  absolute(typed: string, base: string): string {
    if (typed.includes('\0')) throw new InvalidInput('A path cannot hold a NUL character. Remove it.');
    if (typed.length > LIMITS.pathLength || typed.split(/[\\/]/).length > LIMITS.pathDepth) {
      throw new InvalidInput(
        `A path can hold ${LIMITS.pathLength} characters in ${LIMITS.pathDepth} levels. Use a shorter one.`,
      );
    }
    if (typed.startsWith('file://'))
      throw new InvalidInput('That is a URI. Give a path, without file:// or % escapes.');
    if (this.#isWindows) return this.#onWindows(expandHome(typed), base);
    if (/^[a-z]:(?:[\\/]|$)/i.test(typed)) {
      throw new InvalidInput(`${typed} is a Windows path, and this is not Windows. Use a path under ${base}.`);
    }
    return posix.resolve(base, expandHome(typed));
  }

  /** For paths as the disk spells them. It is exact everywhere, because any volume can be case-sensitive. */
  contains(folder: string, path: string): boolean {
    if (!path.startsWith(folder)) return false;
    const { sep } = this.#path;
    return path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep);
  }

  /** Whether the path could be in the folder, given the other ways that a name can be typed. */
  mayContain(folder: string, path: string): boolean {
    return this.contains(folder, path) || this.contains(this.#fold(folder), this.#fold(path));
  }

  /** Whether what was typed ends in a slash, which `absolute` drops. */
  endsAsFolder(typed: string): boolean {
    return this.slashed(typed).endsWith('/');
  }

  /** The path with forward slashes, as globs see it. */
  slashed(path: string): string {
    return this.#isWindows ? path.replaceAll('\\', '/') : path;
  }

  #fold(path: string): string {
    return this.#ignoresCase ? plainSpelling(path).toLowerCase() : plainSpelling(path);
  }

  #onWindows(typed: string, base: string): string {
    const usual = typed
      .replace(/^[\\/]{2}\?[\\/]UNC[\\/]/i, '\\\\')
      .replace(/^[\\/]{2}\?[\\/](?=[a-z]:)/i, '')
      .replace(/^\/([a-z]):?\//i, '$1:/')
      .replace(/^[a-z]:$/i, '$&/');
    if (/^[\\/]{2}[.?][\\/]/.test(usual)) throw new Refused(`${typed} is a device path. Use a drive or a share.`);
    const path = win32.resolve(base, usual).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
    // Each of these reaches something other than the name suggests: a stream, a device, or the name without its ending.
    const odd = path
      .slice(win32.parse(path).root.length)
      .split('\\')
      .find((name) => /[:<>"|?*]|[. ]$/.test(name) || WINDOWS_DEVICE.test(name));
    if (odd) throw new InvalidInput(`"${odd}" is not an ordinary file name on Windows. Use another name.`);
    return path;
  }
}

export const paths: PathRules = new PathRules(process.platform);
