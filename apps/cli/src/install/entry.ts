import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { conceal, expandHome, InvalidInput, NotFound, redact, Refused } from '@plugboard/core';
import which from 'which';
import type { Table } from '../config/document.ts';
import type { Host } from './hosts.ts';

/** Variables that hold no secret. Any other is treated as one. */
const PLAIN_VARIABLE = /_FILE$|_DIR$|^PG(?:HOST|PORT|USER|DATABASE|SSLMODE)$|^TZ$|_USERNAME$/;
const PASSWORD_SETTING = /password\s*=/i;

/** The bin of the copy that is installed: beside this program, in this project, or on the PATH. */
export function installedBin(server: string): string {
  const ownPackage = dirname(import.meta.dirname);
  const folders = [`../${server}`, `../../packages/${server}`].map((path) => join(ownPackage, path));
  const bins = [...folders, join('node_modules/@plugboard', server)].map((folder) => join(folder, 'dist/main.cjs'));
  const found =
    /^[a-z][a-z\d-]*$/.test(server) &&
    (bins.find((bin) => existsSync(bin)) ?? which.sync(`plugboard-${server}`, { nothrow: true }));
  if (found) return realpathSync(found);
  throw new NotFound(
    `plugboard-${server} is not installed here. The servers are filesystem, postgres, github and calendar; build or install one first.`,
  );
}

/** Hosts start servers in a folder of their own choosing, so paths are made absolute. */
export function withAbsolutePaths(bin: string, args: string[]): string[] {
  const help = execFileSync(process.execPath, [bin, '--help'], { encoding: 'utf8' });
  // An owner/name can also be a folder here.
  if (/^Usage: .*owner\/name/m.test(help)) return args;
  const isOptionValue = (index: number): boolean =>
    /^--[\w-]+$/.test(args[index - 1] ?? '') && new RegExp(`^ +${args[index - 1]} \\S`, 'm').test(help);
  return args.map((arg, index) =>
    !arg.startsWith('-') && !isOptionValue(index) && existsSync(expandHome(arg)) ? resolve(expandHome(arg)) : arg,
  );
}

/** A URL with a password, or a calendar feed, whose address is its password. */
function isSecretArgument(arg: string, previous = ''): boolean {
  const isFeed = /^(?:https?|webcals?):\/\//i.test(arg) && !['--api-url', '--caldav'].includes(previous);
  return isFeed || PASSWORD_SETTING.test(arg) || redact(arg) !== arg;
}

/** The entry in the host's own shape. `variables` are `NAME=value`, or `NAME` to take from the host's environment. */
export function buildEntry(host: Host, command: string[], variables: string[], isProject: boolean): Table {
  const [program, ...args] = command;
  const secrets = args.filter((arg, index) => isSecretArgument(arg, args[index - 1]));
  const env: Record<string, string> = {};
  const forwarded: string[] = [];
  for (const variable of variables) {
    const [, name, value] = /^([A-Za-z_]\w*)(?:=([^]*))?$/.exec(variable) ?? [];
    if (!name) throw new InvalidInput('--env takes NAME or NAME=value.');
    if (value !== undefined) {
      env[name] = /_FILE$|_DIR$/.test(name) ? resolve(expandHome(value)) : value;
      if (!PLAIN_VARIABLE.test(name)) secrets.push(value);
    } else if (host.forward === 'env_vars') forwarded.push(name);
    else if (host.forward) env[name] = host.forward(name);
    else
      throw new InvalidInput(
        `${host.title} cannot pass a variable on. Use --env ${name}_FILE=PATH, or --env ${name}=value.`,
      );
  }
  if (isProject && secrets.length > 0) {
    throw new Refused(
      'That would write a secret into a project file, which others may get. Pass it with --env NAME or --env NAME_FILE=PATH, or leave out --project.',
    );
  }
  secrets.forEach(conceal);
  return {
    ...host.extra,
    command: program,
    args,
    ...(Object.keys(env).length > 0 && { env }),
    ...(forwarded.length > 0 && { env_vars: forwarded }),
  };
}

/** An entry for showing, without what may be a secret. */
export function describeEntry(name: string, entry: unknown): string {
  const hide = function (this: unknown, key: string, value: unknown): unknown {
    if (typeof value !== 'string' || value.startsWith('${')) return value;
    if (Array.isArray(this)) return isSecretArgument(value, this[Number(key) - 1]) ? '[redacted]' : value;
    return ['command', 'type', 'cwd'].includes(key) || PLAIN_VARIABLE.test(key) ? value : '[redacted]';
  };
  return `${JSON.stringify(name)}: ${JSON.stringify(entry, hide, 2)}`;
}
