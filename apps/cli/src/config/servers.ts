import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { didYouMean, expandHome, InvalidInput } from '@plugboard/core';
import { requireHost, HOSTS } from '../hosts.ts';
import { isTable, parseDocument, readText, type Table } from './document.ts';
import { type ServerEntry, toEntry } from './entry.ts';
import { requireTrust } from './trust.ts';
import type { ConfigPlace } from './variables.ts';

const PROJECT_FILES = [...new Set(Object.values(HOSTS).flatMap(({ projectFile }) => projectFile ?? []))];

export function readEntries(path: string): Table | undefined {
  const text = readText(path);
  if (text === undefined) throw new InvalidInput(`There is no file ${path}. Check --config or --host.`);
  const document = parseDocument(path, text);
  // Claude Code keeps the servers that were added in one folder apart from the rest.
  const local = isTable(document.projects) && document.projects[process.cwd()];
  const sections = [document, local]
    .filter(isTable)
    .flatMap((holder) => Object.values(HOSTS).map(({ section }) => holder[section]))
    .filter(isTable)
    // Gemini CLI keeps settings, not servers, under the name that OpenCode uses.
    .filter((section) => section !== document.mcp || Object.values(section).every(isTable));
  return sections.length > 0 ? Object.fromEntries(sections.flatMap(Object.entries)) : undefined;
}

function findUsualFile(): string {
  const candidates = ['mcp.json', ...PROJECT_FILES];
  const found = candidates.find((path) => existsSync(path) && Object.keys(readEntries(path) ?? {}).length > 0);
  if (found) return found;
  throw new InvalidInput(
    `No server is listed in this folder's ${candidates.join(', ')}. Give --host NAME or --config FILE, or run: plugboard install SERVER --host claude-code --project`,
  );
}

function describePlace(path: string): ConfigPlace {
  const whole = resolve(path);
  const projectFile = PROJECT_FILES.find((file) => whole.replaceAll(sep, '/').endsWith(`/${file}`));
  const isUserFile = Object.values(HOSTS).some(({ userFile }) => userFile === whole);
  return {
    workspace: projectFile && !isUserFile ? resolve(whole.slice(0, -projectFile.length)) : process.cwd(),
    takesBareNames: [HOSTS.gemini, HOSTS.qwen].some((host) => host?.projectFile === projectFile),
  };
}

/** The servers of a host's config file. An entry is checked only when it is used, so one bad entry hides no other. */
export class ServerList {
  readonly path: string;
  readonly #entries: Table;
  /** Nobody named the file: it lies in the current folder. */
  readonly #wasFound: boolean;

  constructor({ config, host }: { config?: string; host?: string }) {
    if (config && host) throw new InvalidInput('Give --config or --host, not both.');
    this.path = host
      ? requireHost(host).userFile
      : expandHome(config ?? (process.env.PLUGBOARD_CONFIG || findUsualFile()));
    this.#wasFound = !(host || config || process.env.PLUGBOARD_CONFIG);
    const entries = readEntries(this.path);
    if (!entries) throw new InvalidInput(`${this.path} has no "mcpServers" object.`);
    this.#entries = entries;
  }

  get names(): string[] {
    const isOn = (entry: unknown): boolean => !isTable(entry) || (entry.disabled !== true && entry.enabled !== false);
    return Object.keys(this.#entries).filter((name) => isOn(this.#entries[name]));
  }

  /** Call it before any of these servers is started. */
  async requireTrust(names: string[]): Promise<void> {
    if (!this.#wasFound) return;
    const entries = Object.entries(this.#entries).filter(([name]) => names.includes(name));
    await requireTrust(this.path, Object.fromEntries(entries), `If you trust the file, name it: --config ${this.path}`);
  }

  entry(name: string): ServerEntry {
    if (Object.hasOwn(this.#entries, name)) return toEntry(name, this.#entries[name], describePlace(this.path));
    throw new InvalidInput(
      `${this.path} has no server "${name}".${didYouMean(name, this.names)} It has: ${this.names.join(', ') || 'none'}.`,
    );
  }
}
