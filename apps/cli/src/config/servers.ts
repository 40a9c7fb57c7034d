import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { conceal, didYouMean, expandHome, InvalidInput, z } from '@plugboard/core';
import { HOSTS } from '../install/hosts.ts';
import { isTable, parseDocument, readText, type Table } from './document.ts';

const SECRET_NAME = /token|secret|key|pass|auth|url/i;
const strings = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String));

const entrySchema = z.object({
  type: z.string().optional(),
  command: z.string().optional(),
  args: z.array(z.union([z.string(), z.number()]).transform(String)).default([]),
  env: strings.default({}),
  env_vars: z.array(z.string()).default([]),
  cwd: z.string().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  headers: strings.optional(),
  http_headers: strings.optional(),
  bearer_token_env_var: z.string().optional(),
});

export type Launch = { command: string; args: string[]; env: Record<string, string>; cwd?: string };
export type Entry = Launch | { url: string; headers: Record<string, string>; isSse: boolean };

/** `${VAR}`, `${VAR:-default}` and `${env:VAR}`, as the hosts write them. */
function expand(text: string): string {
  const builtIn: Record<string, string> = { workspaceFolder: process.cwd(), userHome: homedir() };
  return text.replace(
    /\$\{(?:(env|input):)?([\w.-]+?)(?::-([^}]*))?\}/g,
    (reference, source: string | undefined, name: string, fallback?: string) => {
      if (source === 'input')
        throw new InvalidInput(`${reference} is asked for by VS Code alone. Use \${env:NAME} instead.`);
      const value = process.env[name] || (fallback ?? builtIn[name] ?? process.env[name]);
      if (value === undefined)
        throw new InvalidInput(`The config uses ${reference}, but ${name} is not set. Set it in the environment.`);
      if (process.env[name] && SECRET_NAME.test(name)) conceal(value);
      return value;
    },
  );
}

function expandAll(values: Record<string, string>): Record<string, string> {
  const expanded = Object.entries(values).map(([name, value]) => [name, expand(value)] as const);
  for (const [name, value] of expanded) if (SECRET_NAME.test(name)) conceal(value.replace(/^Bearer /i, ''));
  return Object.fromEntries(expanded);
}

export function toEntry(name: string, raw: unknown): Entry {
  const { data, error } = entrySchema.safeParse(raw);
  if (!data) throw new InvalidInput(`The entry for ${name} is wrong:\n${z.prettifyError(error)}`);
  if (data.command) {
    const forwarded = Object.fromEntries(data.env_vars.map((variable) => [variable, `\${${variable}:-}`]));
    return {
      command: expand(data.command),
      args: data.args.map(expand),
      env: expandAll({ ...forwarded, ...data.env }),
      cwd: data.cwd && expand(data.cwd),
    };
  }
  const url = expand(data.httpUrl ?? data.url ?? '');
  if (!URL.canParse(url))
    throw new InvalidInput(`The entry for ${name} needs a "command", or a "url" such as https://example.com/mcp.`);
  const bearer = data.bearer_token_env_var && { authorization: `Bearer \${${data.bearer_token_env_var}}` };
  return { url, headers: expandAll({ ...bearer, ...data.http_headers, ...data.headers }), isSse: data.type === 'sse' };
}

function usualFile(): string {
  const candidates = ['mcp.json', ...Object.values(HOSTS).flatMap(({ projectFile }) => projectFile ?? [])];
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new InvalidInput(
    `This folder has none of ${candidates.join(', ')}. Give --config FILE, or run: plugboard install SERVER --host claude-code --project`,
  );
}

/** The servers of a host's config file. An entry is checked only when it is used, so one bad entry hides no other. */
export class ServerList {
  readonly path: string;
  readonly #entries: Table;

  constructor(given: string | undefined) {
    this.path = expandHome(given ?? (process.env.PLUGBOARD_CONFIG || usualFile()));
    const text = readText(this.path);
    if (text === undefined) throw new InvalidInput(`There is no file ${this.path}. Check --config.`);
    const document = parseDocument(this.path, text);
    const entries = Object.values(HOSTS)
      .map(({ section }) => document[section])
      .find(isTable);
    if (!entries) throw new InvalidInput(`${this.path} has no "mcpServers" object.`);
    this.#entries = entries;
  }

  get names(): string[] {
    const isOn = (entry: unknown): boolean => !isTable(entry) || (entry.disabled !== true && entry.enabled !== false);
    return Object.keys(this.#entries).filter((name) => isOn(this.#entries[name]));
  }

  entry(name: string): Entry {
    if (Object.hasOwn(this.#entries, name)) return toEntry(name, this.#entries[name]);
    throw new InvalidInput(
      `${this.path} has no server "${name}".${didYouMean(name, this.names)} It has: ${this.names.join(', ') || 'none'}.`,
    );
  }
}
