import { Refused, shorten } from '@plugboard/core';
import { parseLink } from './link.ts';

/** The repositories named on the command line. With none named, it allows all. */
export class Scope {
  /** `owner/name` or `owner/*`. */
  readonly patterns: string[];
  readonly #folded: Set<string>;

  constructor(named: string[], webHost: string) {
    const patterns = named.map((one) => (/^\w[\w-]*\/\*$/.test(one) ? one : parseLink(one, webHost).repo));
    this.patterns = [...new Map(patterns.map((one) => [one.toLowerCase(), one])).values()];
    this.#folded = new Set(patterns.map((one) => one.toLowerCase()));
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
    return !this.isLimited || this.#folded.has(name) || this.#folded.has(`${name.split('/')[0]}/*`);
  }

  require(fullName: string): void {
    if (!this.allows(fullName)) throw this.refusal(shorten(fullName, 140));
  }

  refusal(what: string): Refused {
    const named = shorten(this.patterns.join(', '), 400);
    return new Refused(
      `${what} is outside this server's repositories: ${named}. The user can add it to the command line.`,
    );
  }
}
