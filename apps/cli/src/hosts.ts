import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { didYouMean, InvalidInput } from '@plugboard/core';
import { required } from './command.ts';

export interface Host {
  title: string;
  userFile: string;
  projectFile?: string;
  /** The key under which it lists servers. */
  section: string;
  canAsk: boolean;
  /** Fields that each of its entries needs. */
  extra?: Record<string, string>;
  /** How an entry takes a variable from the host's environment, if it can. */
  forward?: 'env_vars' | ((name: string) => string);
}

const home = homedir();
const configHome = process.env.XDG_CONFIG_HOME || join(home, '.config');
const roaming = process.platform === 'win32' ? (process.env.APPDATA ?? join(home, 'AppData/Roaming')) : undefined;
const appData = roaming ?? (process.platform === 'darwin' ? join(home, 'Library/Application Support') : configHome);
const plain = (name: string): string => `\${${name}}`;
const prefixed = (name: string): string => `\${env:${name}}`;

export const HOSTS: Record<string, Host> = {
  'claude-desktop': {
    title: 'Claude Desktop',
    userFile: join(appData, 'Claude/claude_desktop_config.json'),
    section: 'mcpServers',
    canAsk: false,
  },
  'claude-code': {
    title: 'Claude Code',
    userFile: join(process.env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
    projectFile: '.mcp.json',
    section: 'mcpServers',
    canAsk: true,
    forward: plain,
  },
  cursor: {
    title: 'Cursor',
    userFile: join(home, '.cursor/mcp.json'),
    projectFile: '.cursor/mcp.json',
    section: 'mcpServers',
    canAsk: true,
    forward: prefixed,
  },
  vscode: {
    title: 'VS Code',
    userFile: join(appData, 'Code/User/mcp.json'),
    projectFile: '.vscode/mcp.json',
    section: 'servers',
    canAsk: true,
    extra: { type: 'stdio' },
    forward: prefixed,
  },
  codex: {
    title: 'Codex',
    userFile: join(process.env.CODEX_HOME || join(home, '.codex'), 'config.toml'),
    projectFile: '.codex/config.toml',
    section: 'mcp_servers',
    canAsk: true,
    forward: 'env_vars',
  },
  gemini: {
    title: 'Gemini CLI',
    userFile: join(home, '.gemini/settings.json'),
    projectFile: '.gemini/settings.json',
    section: 'mcpServers',
    canAsk: false,
    forward: plain,
  },
  zed: {
    title: 'Zed',
    userFile: roaming ? join(roaming, 'Zed/settings.json') : join(configHome, 'zed/settings.json'),
    projectFile: '.zed/settings.json',
    section: 'context_servers',
    canAsk: false,
  },
};

export const HOST_OPTIONS = {
  host: { value: 'NAME', help: `One of ${Object.keys(HOSTS).join(', ')}` },
  project: { help: "Change this folder's config instead of the user's" },
  'dry-run': { help: 'Show the change and stop' },
  yes: { help: 'Make the change without asking' },
} as const;

export function hostNamed(given: string | undefined): Host {
  const names = Object.keys(HOSTS);
  const name = required(given, `--host, one of ${names.join(', ')}`)
    .toLowerCase()
    .replace(/-cli$/, '');
  const host = names.includes(name) && HOSTS[name];
  if (host) return host;
  throw new InvalidInput(`Unknown host "${name}".${didYouMean(name, names)} The hosts are: ${names.join(', ')}.`);
}

export function chooseHost(options: { host?: string; project: boolean }): { host: Host; path: string } {
  const host = hostNamed(options.host);
  if (!options.project) return { host, path: host.userFile };
  if (!host.projectFile) throw new InvalidInput(`${host.title} has no project config. Leave out --project.`);
  return { host, path: resolve(host.projectFile) };
}
