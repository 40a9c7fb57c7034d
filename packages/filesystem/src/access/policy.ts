import { basename, dirname, sep } from 'node:path';
import { paths } from './paths.ts';
import { isGitInternal, isRunByOthers, isSecretFileName, isSecretPlace, mayHoldSecretPlaces } from './sensitive.ts';

/** Whether a path matches the user's globs, given the allowed directories that relative globs start at. */
export type UserGlobs = (path: string, folders: string[]) => boolean;

export interface PolicySettings {
  /** The state folder, as it was named and as it really is. */
  stateDirs: string[];
  allow?: UserGlobs;
  deny?: UserGlobs;
}

export type Withheld = 'state' | 'denied' | 'secret';

export function joinChild(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

/** What may be done with a path inside the allowed directories. `--deny` beats `--allow`, which beats the defaults. */
export class Policy {
  readonly #settings: PolicySettings;
  readonly #folders: string[];

  constructor(settings: PolicySettings, folders: string[]) {
    this.#settings = settings;
    this.#folders = folders;
  }

  /** Judges the entries of one folder. What is the same for all of them is worked out once. */
  within(folder: string): (name: string, isFolder: boolean) => Withheld | undefined {
    const { stateDirs, deny } = this.#settings;
    const isNearState = stateDirs.some((state) => paths.mayContain(folder, state) || paths.mayContain(state, folder));
    const checksPlaces = mayHoldSecretPlaces(paths.slashed(folder));
    return (name, isFolder) => {
      const path = joinChild(folder, name);
      if (isNearState && stateDirs.some((state) => paths.mayContain(state, path))) return 'state';
      if (deny?.(path, this.#folders)) return 'denied';
      // Folders are judged by their files: a Python environment is often named .env.
      const isSecret = !isFolder && (isSecretFileName(name) || (checksPlaces && isSecretPlace(paths.slashed(path))));
      return isSecret && !this.isAllowed(path) ? 'secret' : undefined;
    };
  }

  withholds(path: string, isFolder: boolean): Withheld | undefined {
    return this.within(dirname(path))(basename(path), isFolder);
  }

  isAllowed(path: string): boolean {
    return this.#settings.allow?.(path, this.#folders) ?? false;
  }

  isReadOnly(path: string): boolean {
    return isGitInternal(paths.slashed(path)) && !this.isAllowed(path);
  }

  isRisky(path: string): boolean {
    return isRunByOthers(paths.slashed(path)) && !this.isAllowed(path);
  }
}
