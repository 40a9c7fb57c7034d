import type { Stats } from 'node:fs';
import { join, sep } from 'node:path';
import { Refused } from '@plugboard/core';
import { HardLinks } from './hard-links.ts';
import { paths } from './paths.ts';
import { Policy, type PolicySettings, type Withheld } from './policy.ts';
import { resolveEntry, resolveRealPath, tryLstat } from './real-path.ts';
import { holdsGitLogin, isPrivateKey } from './sensitive.ts';

/** An allowed directory, as it was named and as it really is. */
export interface Directory {
  named: string;
  real: string;
}

/** A path that has passed the checks. Only `path` is ever handed to the system. */
export interface CheckedPath {
  path: string;
  /** What was typed, made absolute. */
  named: string;
}

const REASONS: Record<Withheld, string> = {
  state: "is in the server's own state folder, which no tool can reach.",
  denied: 'is withheld by --deny. Ask the user if you need it.',
  secret: 'is withheld as a secret. The user can permit it with --allow.',
};

export function withheld(path: string, reason: Withheld): Refused {
  return new Refused(`Access denied - ${path} ${REASONS[reason]}`);
}

/** The one door between a typed path and the disk. */
export class Sandbox {
  readonly policy: Policy;
  /** Every spelling of every allowed directory. */
  readonly folders: string[];
  readonly directories: Directory[];
  readonly #hardLinks: HardLinks;

  constructor(directories: Directory[], settings: PolicySettings) {
    this.directories = directories;
    this.folders = [...new Set(directories.flatMap(({ named, real }) => [named, real]))];
    this.policy = new Policy(settings, this.folders);
    this.#hardLinks = new HardLinks(
      this.policy,
      directories.map(({ real }) => real),
    );
  }

  /** The allowed directory that holds a real path. */
  readonly findRoot = (path: string): string | undefined =>
    this.directories.find(({ real }) => paths.contains(real, path))?.real;

  /** Where a path leads, following links. */
  locate(typed: string): CheckedPath {
    const named = this.#named(typed);
    return this.#checked(named, resolveRealPath(named, this.#mayList));
  }

  /** Like `locate`, but a link at the end of the path stands for itself. `isFolder` says what is to be put there. */
  locateEntry(typed: string, isFolder = false): CheckedPath {
    const named = this.#named(typed);
    const entry = resolveEntry(named, this.#mayList);
    const isLink = tryLstat(entry)?.isSymbolicLink() && !this.folders.includes(named);
    return this.#checked(named, isLink ? entry : resolveRealPath(entry), isFolder);
  }

  /** Refuses a secret that its name does not give away: a private key, a git login, or a hard link to a withheld file. */
  checkContent({ path, named }: CheckedPath, stats: Stats, head: Buffer): void {
    const isSecret =
      isPrivateKey(head) || holdsGitLogin(paths.slashed(path), head) || this.#hardLinks.isWithheld(stats);
    if (isSecret && !this.policy.isAllowed(path)) throw withheld(named, 'secret');
  }

  /** Refuses what may never be written, and says whether the write needs approval. */
  checkWrite({ path, named }: CheckedPath): { isRisky: boolean } {
    if (this.policy.isReadOnly(path) || this.policy.isReadOnly(named)) {
      throw new Refused(`Access denied - ${named} is part of .git. Use git, or the user can permit it with --allow.`);
    }
    return { isRisky: this.policy.isRisky(path) || this.policy.isRisky(named) };
  }

  readonly #mayList = (folder: string): boolean => this.findRoot(folder) !== undefined;

  /** Refuses before any system call, so that nothing outside is even looked at: on Windows, a look can dial a share. */
  #named(typed: string): string {
    const [first] = this.directories;
    if (!first) {
      throw new Refused("No directory is allowed. Name one on the command line or, on stdio, in the client's roots.");
    }
    const path = paths.absolute(typed, first.named);
    if (this.folders.some((folder) => paths.contains(folder, path))) return path;
    const alike = this.folders.find((folder) => paths.mayContain(folder, path));
    if (!alike) throw this.#outside(`path outside allowed directories: ${path}`);
    // If the other spelling exists, it is judged as it is: it may be another folder.
    const depth = alike.split(sep).filter(Boolean).length;
    const rest = path.split(sep).filter(Boolean).slice(depth);
    return tryLstat(join(path, ...rest.map(() => '..'))) ? path : join(alike, ...rest);
  }

  #checked(named: string, path: string, isFolder = false): CheckedPath {
    if (!this.findRoot(path)) throw this.#outside(`symlink target outside allowed directories: ${named}`);
    for (const spelling of named === path ? [path] : [path, named]) {
      const reason = this.policy.withholds(spelling, isFolder);
      if (reason && (reason !== 'secret' || !tryLstat(path)?.isDirectory())) throw withheld(named, reason);
    }
    return { path, named };
  }

  #outside(what: string): Refused {
    return new Refused(`Access denied - ${what} not in ${this.folders.join(', ')}`);
  }
}
