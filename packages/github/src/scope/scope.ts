import { Refused, shorten } from '@plugboard/core';
import { type Link, parseLink } from './link.ts';

/** The repositories named on the command line. With none named, it allows all. */
export class Scope {
  /** `owner/name` or `owner/*`. */
  readonly patterns: string[];
  readonly #lowerCased: Set<string>;
  readonly #webHost: string;

  constructor(named: string[], webHost: string) {
    const patterns = named.map((one) => (/^\w[\w-]*\/\*$/.test(one) ? one : parseLink(one, webHost).repo));
    this.patterns = [...new Map(patterns.map((one) => [one.toLowerCase(), one])).values()];
    this.#lowerCased = new Set(patterns.map((one) => one.toLowerCase()));
    this.#webHost = webHost;
  }

  get isLimited(): boolean {
    return this.patterns.length > 0;
  }

  /** Those that are named in full. */
  get repositories(): string[] {
    return this.patterns.filter((pattern) => !pattern.endsWith('/*'));
  }

  get only(): string | undefined {
    return this.patterns.length === 1 ? this.repositories[0] : undefined;
  }

  allows(fullName: string): boolean {
    const name = fullName.toLowerCase();
    return !this.isLimited || this.#lowerCased.has(name) || this.#lowerCased.has(`${name.split('/')[0]}/*`);
  }

  /** `what` stands for the name where the refusal must not reveal it. */
  require(fullName: string, what = shorten(fullName, 140)): void {
    if (!this.allows(fullName)) throw this.refuse(what);
  }

  /** Reads a tool's `repo`, which must be in scope. */
  resolve(given: string | undefined): Link {
    const link = parseLink(given ?? this.only ?? '', this.#webHost);
    this.require(link.repo);
    return link;
  }

  refuse(what: string): Refused {
    const named = shorten(this.patterns.join(', '), 400);
    return new Refused(
      `${what} is outside this server's repositories: ${named}. The user can add it to the command line.`,
    );
  }
}
