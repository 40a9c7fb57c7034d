// What `install` must know of a host, beyond core's table of where its files are.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { didYouMean, type Host as KnownHost, type HostName, HOSTS as KNOWN_HOSTS, InvalidInput } from '@plugboard/core';
import { required } from './command.ts';

interface Conventions {
  /** The key under which it lists servers. */
  section: string;
  canAsk: boolean;
  /** Whether it tells a server which folders are open. */
  sendsRoots: boolean;
  /** Fields that each of its entries needs. */
  extra?: Record<string, unknown>;
  /** OpenCode puts the program and its arguments in one list, and calls the variables `environment`. */
  hasCommandList?: boolean;
  /** How an entry takes a variable from the host's environment, if it can. */
  forward?: 'env_vars' | ((name: string) => string);
  /** Which entries it ignores in a folder that the person has not trusted. */
  needsTrust?: 'project' | 'all';
}

export interface Host extends Conventions {
  title: string;
  userFile: string;
  projectFile?: string;
}

const plain = (name: string): string => `\${${name}}`;
const prefixed = (name: string): string => `\${env:${name}}`;

const CONVENTIONS = {
  'claude-desktop': { section: 'mcpServers', canAsk: false, sendsRoots: false },
  'claude-code': { section: 'mcpServers', canAsk: true, sendsRoots: true, forward: plain, needsTrust: 'project' },
  cursor: { section: 'mcpServers', canAsk: true, sendsRoots: true, forward: prefixed },
  vscode: {
    section: 'servers',
    canAsk: true,
    sendsRoots: true,
    extra: { type: 'stdio' },
    forward: prefixed,
    needsTrust: 'project',
  },
  // Without `required`, Codex may start its first turn before the server is there.
  codex: {
    section: 'mcp_servers',
    canAsk: true,
    sendsRoots: false,
    extra: { required: true },
    forward: 'env_vars',
    needsTrust: 'project',
  },
  copilot: {
    section: 'mcpServers',
    canAsk: true,
    sendsRoots: false,
    extra: { type: 'stdio', tools: ['*'] },
    forward: plain,
    needsTrust: 'project',
  },
  gemini: { section: 'mcpServers', canAsk: false, sendsRoots: true, forward: plain, needsTrust: 'all' },
  opencode: {
    section: 'mcp',
    canAsk: false,
    sendsRoots: true,
    extra: { type: 'local' },
    hasCommandList: true,
    forward: (name) => `{env:${name}}`,
  },
  qwen: { section: 'mcpServers', canAsk: false, sendsRoots: true, forward: plain, needsTrust: 'project' },
  zed: { section: 'context_servers', canAsk: false, sendsRoots: false },
} satisfies Partial<Record<HostName, Conventions>>;

type Machine = { platform: string; env: Record<string, string | undefined>; home: string };

/** The usual Windows build of Claude Desktop is an MSIX package, which has an application data folder of its own. */
function findPackagedAppData({ env, home }: Machine): string | undefined {
  const packages = join(env.LOCALAPPDATA ?? join(home, 'AppData/Local'), 'Packages');
  const claude = existsSync(packages) ? readdirSync(packages).find((name) => name.startsWith('Claude_')) : undefined;
  return claude && join(packages, claude, 'LocalCache/Roaming');
}

export function locateUserFile(name: HostName, machine: Machine): string {
  const { platform, env, home } = machine;
  const { base = 'home', path = '', folderVariable = '' } = (KNOWN_HOSTS[name] as KnownHost).userFile ?? {};
  const ownFolder = env[folderVariable];
  if (ownFolder) return join(ownFolder, basename(path));
  if (base === 'home') return join(home, path);
  // Zed keeps to ~/.config everywhere but on Windows.
  if (platform === 'win32' && (base === 'appData' || name === 'zed')) {
    const packaged = name === 'claude-desktop' ? findPackagedAppData(machine) : undefined;
    return join(packaged ?? env.APPDATA ?? join(home, 'AppData/Roaming'), path);
  }
  if (platform === 'darwin' && base === 'appData') return join(home, 'Library/Application Support', path);
  return join(env.XDG_CONFIG_HOME || join(home, '.config'), path);
}

/** OpenCode also reads the same name ending in .jsonc, and a person who has that file expects it to be used. */
function preferJsonc(path: string): string {
  return path.endsWith('opencode.json') && existsSync(`${path}c`) ? `${path}c` : path;
}

const thisMachine = { platform: process.platform, env: process.env, home: homedir() };

export const HOSTS: Record<string, Host> = Object.fromEntries(
  Object.entries(CONVENTIONS).map(([name, conventions]) => {
    const { title, projectFile }: KnownHost = KNOWN_HOSTS[name as HostName];
    const userFile = preferJsonc(locateUserFile(name as HostName, thisMachine));
    return [name, { ...conventions, title, userFile, projectFile: projectFile && preferJsonc(projectFile) }];
  }),
);

export const HOST_OPTIONS = {
  host: { value: 'NAME', help: `One of ${Object.keys(HOSTS).join(', ')}` },
  project: { help: "Change this folder's config instead of the user's" },
  'dry-run': { help: 'Show the change and stop' },
  yes: { help: 'Make the change without asking' },
} as const;

export function requireHost(given: string | undefined): Host {
  const names = Object.keys(HOSTS);
  const name = required(given, `--host, one of ${names.join(', ')}`)
    .toLowerCase()
    .replace(/-cli$|(?<=qwen)-code$/, '');
  const host = names.includes(name) && HOSTS[name];
  if (host) return host;
  throw new InvalidInput(`Unknown host "${name}".${didYouMean(name, names)} The hosts are: ${names.join(', ')}.`);
}

export function chooseHost(options: { host?: string; project: boolean }): { host: Host; path: string } {
  const host = requireHost(options.host);
  if (!options.project) return { host, path: host.userFile };
  if (!host.projectFile) throw new InvalidInput(`${host.title} has no project config. Leave out --project.`);
  return { host, path: resolve(host.projectFile) };
}
