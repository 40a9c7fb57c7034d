// One server's entry, from the shape of any host to ours.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { conceal, InvalidInput, z } from '@plugboard/core';
import { isTable, readText } from './document.ts';
import { expand, mayHoldSecret, type ConfigPlace } from './variables.ts';

type Strings = Record<string, string>;

export type Launch = { command: string; args: string[]; env: Strings; cwd?: string };
/** With no `type`, either HTTP transport may be meant. */
export type Address = { url: string; headers: Strings; type?: string };
export type ServerEntry = (Launch | Address) & { allows(tool: string): boolean };

const withoutNulls = (value: unknown): unknown =>
  isTable(value) ? Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null)) : value;
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const strings = z.preprocess(withoutNulls, z.record(z.string(), scalar)).default({});
const names = z.array(z.string()).optional();

const schema = z.object({
  type: z.string().optional(),
  command: z.string().optional(),
  args: z.array(scalar).default([]),
  env: strings,
  env_vars: z.array(z.string()).default([]),
  envFile: z.string().optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  headers: strings,
  http_headers: strings,
  env_http_headers: strings,
  bearer_token_env_var: z.string().optional(),
  includeTools: names,
  excludeTools: names,
  enabled_tools: names,
  disabled_tools: names,
});
type Fields = z.infer<typeof schema>;

/** OpenCode lists the arguments under `command`, and Zed's earlier files nest the path, arguments and variables there. */
function flattened(raw: unknown): unknown {
  if (!isTable(raw)) return raw;
  const { command } = raw;
  if (Array.isArray(command)) return { ...raw, command: command[0], args: command.slice(1), env: raw.environment };
  return isTable(command) ? { ...raw, ...command, command: command.path } : raw;
}

function mapValues(values: Strings, change: (value: string) => string): Strings {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
}

function concealed(values: Strings): Strings {
  for (const [name, value] of Object.entries(values)) if (mayHoldSecret(name)) conceal(value.replace(/^Bearer /i, ''));
  return values;
}

function readEnvFile(name: string, path: string): Strings {
  const text = readText(path);
  if (text === undefined) throw new InvalidInput(`There is no file ${path}. Check the envFile of ${name}.`);
  return parseEnv(text.replace(/^\uFEFF/, '')) as Strings;
}

function readLaunch(name: string, command: string, fields: Fields, place: ConfigPlace): Launch {
  const expanded = (text: string): string => expand(text, place);
  const resolvePath = (text: string): string => resolve(place.workspace, expanded(text));
  const cwd = fields.cwd && resolvePath(fields.cwd);
  if (cwd && !existsSync(cwd)) throw new InvalidInput(`There is no folder ${cwd}. Check the cwd of ${name}.`);
  const forwarded = Object.entries(process.env).filter(([variable]) => fields.env_vars.includes(variable));
  const env = {
    ...(fields.envFile && readEnvFile(name, resolvePath(fields.envFile))),
    ...(Object.fromEntries(forwarded) as Strings),
    ...mapValues(fields.env, expanded),
  };
  return { command: expanded(command), args: fields.args.map(expanded), env: concealed(env), cwd };
}

function readAddress(name: string, fields: Fields, place: ConfigPlace): Address {
  const url = expand(fields.httpUrl ?? fields.url ?? '', place);
  if (!/^https?:/i.test(url) || !URL.canParse(url))
    throw new InvalidInput(`The entry for ${name} needs a "command", or a "url" such as https://example.com/mcp.`);
  if (new URL(url).username)
    throw new InvalidInput(`The url of ${name} holds a login. Give it in an Authorization header instead.`);
  const written = {
    ...(fields.bearer_token_env_var && { authorization: `Bearer \${${fields.bearer_token_env_var}}` }),
    ...mapValues(fields.env_http_headers, (variable) => `\${${variable}}`),
    ...fields.http_headers,
    ...fields.headers,
  };
  const headers = concealed(mapValues(written, (value) => expand(value, place).trim()));
  // The error that fetch would give quotes the value.
  const [broken] = Object.entries(headers).find(([, value]) => /[^\t -\u00FF]/.test(value)) ?? [];
  if (broken)
    throw new InvalidInput(`The header ${broken} of ${name} holds a line break or a character that HTTP cannot carry.`);
  return { url, headers, type: fields.httpUrl || fields.type === 'remote' ? 'http' : fields.type };
}

export function toEntry(name: string, raw: unknown, place: ConfigPlace = { workspace: process.cwd() }): ServerEntry {
  const { data: fields, error } = schema.safeParse(withoutNulls(flattened(raw)));
  if (!fields) throw new InvalidInput(`The entry for ${name} is wrong:\n${z.prettifyError(error)}`);
  const included = fields.includeTools ?? fields.enabled_tools;
  const excluded = fields.excludeTools ?? fields.disabled_tools;
  return {
    ...(fields.command ? readLaunch(name, fields.command, fields, place) : readAddress(name, fields, place)),
    allows: (tool) => (included?.includes(tool) ?? true) && !excluded?.includes(tool),
  };
}
