import { join } from 'node:path';
import { dataDir } from '@plugboard/core';
import { LIMITS } from '../limits.ts';
import type { Settings } from '../settings.ts';
import { diskSource } from './disk.ts';
import { feedSource } from './feed.ts';
import { causeOf } from './file.ts';
import type { FileWriter } from './file-writer.ts';
import type { Calendar, Source } from './source.ts';

/** Every calendar at one moment, each with a name of its own. `failures` names the sources that gave nothing. */
export interface Snapshot {
  calendars: Calendar[];
  failures: string[];
}

export async function sourcesOf({ paths, feeds, account }: Settings, writer: FileWriter): Promise<Source[]> {
  const sources = [
    ...paths.map((path) => diskSource(path, writer)),
    ...feeds.map((address, index) => feedSource(address, `feed ${index + 1}`)),
    ...(account ? [(await import('./caldav/index.ts')).caldavSource(account)] : []),
  ];
  return sources.length > 0 ? sources : [diskSource(join(dataDir, 'personal.ics'), writer, { mayBeMissing: true })];
}

/** Reads all the sources together, so that none can hide or hold up the others. */
export class Library {
  readonly #sources: Source[];
  readonly #emails: string[];
  readonly #waitSeconds: number;
  readonly #latest = new Map<Source, Calendar[] | string>();
  readonly #listeners = new Set<(snapshot: Snapshot) => void>();
  #timers: NodeJS.Timeout[] = [];

  constructor(sources: Source[], emails: string[], waitSeconds: number = LIMITS.waitSeconds) {
    this.#sources = sources;
    this.#emails = emails;
    this.#waitSeconds = waitSeconds;
  }

  async read(): Promise<Snapshot> {
    await Promise.all(this.#sources.map((source) => this.#refresh(source)));
    return this.#snapshot();
  }

  /** Calls `listener` after every look at a source, whether or not it changed. */
  listen(listener: (snapshot: Snapshot) => void): () => void {
    if (this.#listeners.add(listener).size === 1) {
      this.#timers = this.#sources.map((source) =>
        setInterval(() => void this.#poll([source]), source.pollSeconds * 1000).unref(),
      );
    }
    return () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#timers.forEach(clearInterval);
    };
  }

  announceChange(): void {
    if (this.#listeners.size > 0) void this.#poll(this.#sources);
  }

  async #poll(sources: Source[]): Promise<void> {
    await Promise.all(sources.map((source) => this.#refresh(source)));
    const snapshot = this.#snapshot();
    for (const listener of this.#listeners) listener(snapshot);
  }

  async #refresh(source: Source): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<string>((resolve) => {
      timer = setTimeout(
        resolve,
        this.#waitSeconds * 1000,
        `it has not finished in ${this.#waitSeconds} s. Ask again shortly`,
      );
    });
    this.#latest.set(source, await Promise.race([source.read().catch(causeOf), late]));
    clearTimeout(timer);
  }

  #snapshot(): Snapshot {
    const failures: string[] = [];
    const calendars = new Map<string, Calendar>();
    const places = new Set<string>();
    for (const source of this.#sources) {
      const found = this.#latest.get(source) ?? [];
      if (typeof found === 'string') failures.push(`${source.label} was not read: ${found}`);
      for (const calendar of typeof found === 'string' ? [] : found) {
        // A file may be named by itself and again through its folder.
        const place = calendar.documents[0]?.key;
        if (place && places.size === places.add(place).size) continue;
        const plain = calendar.name.replace(/\s+/g, ' ').slice(0, 60);
        let name = plain;
        for (let copy = 2; calendars.has(name.toLowerCase()); copy++) name = `${plain} ${copy}`;
        // Google names a person's calendar after their address.
        const owner = /^\S+@\S+$/.test(plain) && !this.#emails.includes(plain.toLowerCase()) && !calendar.save;
        const addresses = owner ? [plain.toLowerCase()] : [...new Set([...this.#emails, ...calendar.addresses])];
        calendars.set(name.toLowerCase(), { ...calendar, name, addresses });
      }
    }
    return { calendars: [...calendars.values()], failures };
  }
}
