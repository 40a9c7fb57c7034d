import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { didYouMean, expandHome, InvalidInput } from '@plugboard/core';
import { hostNamed, HOSTS } from '../hosts.ts';
import { isTable, parseDocument, readText, type Table } from './document.ts';
import { type Entry, toEntry } from './entry.ts';
import type { Place } from './variables.ts';

const PROJECT_FILES = Object.values(HOSTS).flatMap(({ projectFile }) => projectFile ?? []);

function entriesIn(path: string): Table | undefined {
  const text = readText(path);
  if (text === undefined) throw new InvalidInput(`There is no file ${path}. Check --config or --host.`);
  const document = parseDocument(path, text);
  // Claude Code keeps the servers that were added in one folder apart from the rest.
  const local = isTable(document.projects) && document.projects[process.cwd()];
  const sections = [document, local]
    .filter(isTable)
    .flatMap((holder) => Object.values(HOSTS).map(({ section }) => holder[section]))
    .filter(isTable);
  return sections.length > 0 ? Object.fromEntries(sections.flatMap(Object.entries)) : undefined;
}

function usualFile(): string {
  const candidates = ['mcp.json', ...PROJECT_FILES];
  const found = candidates.find((path) => existsSync(path) && Object.keys(entriesIn(path) ?? {}).length > 0);
  if (found) return found;
  throw new InvalidInput(
    `No server is listed in this folder's ${candidates.join(', ')}. Give --host NAME or --config FILE, or run: plugboard install SERVER --host claude-code --project`,
  );
}

function placeOf(path: string): Place {
  const whole = resolve(path);
  const projectFile = PROJECT_FILES.find((file) => whole.replaceAll(sep, '/').endsWith(`/${file}`));
  const isUserFile = Object.values(HOSTS).some(({ userFile }) => userFile === whole);
  return {
    workspace: projectFile && !isUserFile ? resolve(whole.slice(0, -projectFile.length)) : process.cwd(),
    takesBareNames: projectFile === HOSTS.gemini?.projectFile,
  };
}

/** The servers of a host's config file. An entry is checked only when it is used, so one bad entry hides no other. */
export class ServerList {
  readonly path: string;
  readonly #entries: Table;

  constructor({ config, host }: { config?: string; host?: string }) {
    if (config && host) throw new InvalidInput('Give --config or --host, not both.');
    this.path = host ? hostNamed(host).userFile : expandHome(config ?? (process.env.PLUGBOARD_CONFIG || usualFile()));
    const entries = entriesIn(this.path);
    if (!entries) throw new InvalidInput(`${this.path} has no "mcpServers" object.`);
    this.#entries = entries;
  }

  get names(): string[] {
    const isOn = (entry: unknown): boolean => !isTable(entry) || (entry.disabled !== true && entry.enabled !== false);
    return Object.keys(this.#entries).filter((name) => isOn(this.#entries[name]));
  }

  entry(name: string): Entry {
    if (Object.hasOwn(this.#entries, name)) return toEntry(name, this.#entries[name], placeOf(this.path));
    throw new InvalidInput(
      `${this.path} has no server "${name}".${didYouMean(name, this.names)} It has: ${this.names.join(', ') || 'none'}.`,
    );
  }
}
