import { resolve } from 'node:path';
import { conceal, expandHome, InvalidInput, Refused } from '@plugboard/core';
import { isTable, type Table } from '../config/document.ts';
import type { Host } from '../hosts.ts';
import { isSecretArgument, isSecretVariable } from './secrets.ts';

export interface Wanted {
  command: string[];
  /** Each is `NAME=value`, or `NAME` to take from the host's environment. */
  variables: string[];
  isProject: boolean;
}

function readVariables(host: Host, variables: string[]): { env: Table; forwarded: string[]; secrets: string[] } {
  const env: Table = {};
  const forwarded: string[] = [];
  const secrets: string[] = [];
  for (const variable of variables) {
    const [, name, value] = /^([A-Za-z_]\w*)(?:=([^]*))?$/.exec(variable) ?? [];
    if (!name) throw new InvalidInput('--env takes NAME or NAME=value.');
    if (value !== undefined) {
      env[name] = /_FILE$|_DIR$|^NODE_EXTRA_CA_CERTS$/.test(name) ? resolve(expandHome(value)) : value;
      if (isSecretVariable(name, value)) secrets.push(value);
    } else if (host.forward === 'env_vars') forwarded.push(name);
    else if (host.forward) env[name] = host.forward(name);
    else
      throw new InvalidInput(
        `${host.title} cannot pass a variable on. Use --env ${name}_FILE=PATH, or --env ${name}=value.`,
      );
  }
  return { env, forwarded, secrets };
}

/** The entry in the host's own shape. What `earlier` has beyond its command line stays, unless it is given anew. */
export function buildEntry(
  host: Host,
  { command: [program, ...args], variables, isProject }: Wanted,
  earlier: Table = {},
): { entry: Table; holdsSecret: boolean } {
  const given = readVariables(host, variables);
  const secrets = [...given.secrets, ...args.filter((arg, index) => isSecretArgument(arg, args[index - 1]))];
  if (isProject && secrets.length > 0) {
    throw new Refused(
      'That would write a secret into a project file, which others may get. Pass it with --env NAME or --env NAME_FILE=PATH, or leave out --project.',
    );
  }
  secrets.forEach(conceal);

  // A server refuses NAME beside NAME_FILE, so either replaces both.
  const stem = (variable: string): string => variable.replace(/(?:_FILE)?(?:=[^]*)?$/, '');
  const stays = (name: unknown): boolean => !variables.some((variable) => stem(variable) === stem(String(name)));
  const envField = host.hasCommandList ? 'environment' : 'env';
  const { [envField]: earlierEnv, env_vars: earlierForwarded = [], ...settings } = earlier;
  const keptEnv = Object.entries(isTable(earlierEnv) ? earlierEnv : {}).filter(([name]) => stays(name));
  const env = { ...Object.fromEntries(keptEnv), ...given.env };
  const forwarded = [...[earlierForwarded].flat().filter(stays), ...given.forwarded];
  const entry = {
    ...host.extra,
    ...settings,
    ...(host.hasCommandList ? { command: [program, ...args] } : { command: program, args }),
    ...(Object.keys(env).length > 0 && { [envField]: env }),
    ...(forwarded.length > 0 && { env_vars: forwarded }),
  };
  return { entry, holdsSecret: secrets.length > 0 };
}

/** Whether an entry starts a copy of this server of ours, wherever that is or was. */
export function startsServer(entry: unknown, server: string): entry is Table {
  const words = isTable(entry) ? [entry.command, entry.args].flat().slice(0, 3) : [];
  const paths = words.map((word) =>
    String(word)
      .replaceAll('\\', '/')
      .replace(/\.cmd$/i, ''),
  );
  return paths.some((path) => path.endsWith(`/${server}/dist/main.cjs`) || path.endsWith(`/plugboard-${server}`));
}
