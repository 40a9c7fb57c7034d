import { join } from 'node:path';
import { dataDir } from '@plugboard/core';
import { createDiskSource } from './disk.ts';
import { createFeedSource } from './feed.ts';
import { describeCause } from './file.ts';
import { FileWriter } from './file-writer.ts';
import { LIMITS } from './limits.ts';
import type { SourceSettings } from './settings.ts';
import type { Calendar, Source } from './source.ts';

const LONGEST_NAME = 60;

/** Every calendar at one moment, each with a name of its own. `failures` names the sources that gave nothing. */
export interface Snapshot {
  calendars: Calendar[];
  failures: string[];
}

/** A second "Work" becomes "Work 2". */
function chooseFreeName(wanted: string, lowerCaseNames: Set<string>): string {
  let name = wanted;
  for (let copy = 2; lowerCaseNames.has(name.toLowerCase()); copy++) name = `${wanted} ${copy}`;
  return name;
}

/** Reads all the sources together, so that none can hide or hold up the others. */
export class Library {
  readonly #sources: Source[];
  readonly #emails: string[];
  readonly #waitSeconds: number;
  readonly #latest = new Map<Source, Snapshot>();
  readonly #listeners = new Set<(snapshot: Snapshot) => void>();
  #timers: NodeJS.Timeout[] = [];

  constructor(sources: Source[], emails: string[], waitSeconds: number = LIMITS.waitSeconds) {
    this.#sources = sources;
    this.#emails = emails;
    this.#waitSeconds = waitSeconds;
  }

  async read(sources = this.#sources): Promise<Snapshot> {
    await Promise.all(sources.map((source) => this.#refresh(source)));
    const latest = this.#sources.flatMap((source) => this.#latest.get(source) ?? []);
    return {
      calendars: this.#merge(latest.flatMap(({ calendars }) => calendars)),
      failures: latest.flatMap(({ failures }) => failures),
    };
  }

  /** Calls `listener` after every save and every look at a source, whether or not anything changed. */
  listen(listener: (snapshot: Snapshot) => void): () => void {
    this.#listeners.add(listener);
    if (this.#listeners.size === 1) {
      this.#timers = this.#sources.map((source) =>
        setInterval(() => void this.#notify([source]), source.pollSeconds * 1000).unref(),
      );
    }
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#timers.forEach(clearInterval);
    };
  }

  async #notify(sources: Source[]): Promise<void> {
    if (this.#listeners.size === 0) return;
    const snapshot = await this.read(sources);
    for (const listener of this.#listeners) listener(snapshot);
  }

  async #refresh(source: Source): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<never>((_resolve, reject) => {
      const giveUp = (): void => reject(new Error(`it has not finished in ${this.#waitSeconds} s. Ask again shortly`));
      timer = setTimeout(giveUp, this.#waitSeconds * 1000);
    });
    try {
      this.#latest.set(source, { calendars: await Promise.race([source.read(), tooLate]), failures: [] });
    } catch (error) {
      this.#latest.set(source, { calendars: [], failures: [`${source.label} was not read: ${describeCause(error)}`] });
    }
    clearTimeout(timer);
  }

  #merge(found: Calendar[]): Calendar[] {
    const merged: Calendar[] = [];
    const names = new Set<string>();
    const documentKeys = new Set<string>();
    for (const calendar of found) {
      // A file may be named by itself and again through its folder.
      const key = calendar.documents[0]?.key;
      if (key && documentKeys.has(key)) continue;
      if (key) documentKeys.add(key);
      const name = chooseFreeName(calendar.name.replace(/\s+/g, ' ').slice(0, LONGEST_NAME), names);
      names.add(name.toLowerCase());
      const { save } = calendar;
      merged.push({
        ...calendar,
        name,
        addresses: this.#listOwnerAddresses(calendar),
        save: save && ((revision) => save(revision).finally(() => void this.#notify(this.#sources))),
      });
    }
    return merged;
  }

  /** Google names a person's calendar after their address. */
  #listOwnerAddresses({ name, addresses, save }: Calendar): string[] {
    const address = name.toLowerCase();
    const isSomeoneElses = !save && /^\S+@\S+$/.test(address) && !this.#emails.includes(address);
    return isSomeoneElses ? [address] : [...new Set([...this.#emails, ...addresses])];
  }
}

export async function openSources(settings: SourceSettings): Promise<{ library: Library; writer: FileWriter }> {
  const { paths, feeds, account, encoding } = settings;
  const writer = new FileWriter(settings.stateDir);
  const sources = [
    ...paths.map((path) => createDiskSource(path, { writer, encoding })),
    ...feeds.map((address, index) => createFeedSource(address, `feed ${index + 1}`, { encoding })),
  ];
  if (account) sources.push((await import('./caldav/index.ts')).createCaldavSource(account));
  if (sources.length === 0)
    sources.push(createDiskSource(join(dataDir, 'personal.ics'), { writer, encoding }, { mayBeMissing: true }));
  return { library: new Library(sources, settings.emails), writer };
}
