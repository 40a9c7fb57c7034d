import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import { conceal, InvalidInput } from '@plugboard/core';

export const SECRET_NAME = /token|secret|key|pass|auth|url/i;
const REFERENCE = /\$\{(?:(env|input):)?([\w./-]+?)(?::-([^}]*))?\}|\$([A-Za-z_]\w*)/g;

/** What a config file's variables mean depends on where it is. */
export interface Place {
  workspace: string;
  /** Gemini CLI alone takes `$VAR` without braces. */
  takesBareNames?: boolean;
}

/** `${VAR}`, `${VAR:-default}` and `${env:VAR}`, as the hosts write them. */
export function expand(text: string, { workspace, takesBareNames }: Place): string {
  const builtIn: Record<string, string> = {
    workspaceFolder: workspace,
    workspaceFolderBasename: basename(workspace),
    userHome: homedir(),
    pathSeparator: sep,
    '/': sep,
  };
  return text.replace(REFERENCE, (reference, source?: string, braced?: string, fallback?: string, bare = '') => {
    const name = braced ?? bare;
    const set = process.env[name];
    if (bare && (!takesBareNames || set === undefined)) return reference;
    if (source === 'input')
      throw new InvalidInput(`${reference} is asked for by VS Code alone. Use \${env:NAME} instead.`);
    const value = set || (fallback ?? builtIn[name] ?? set);
    if (value === undefined)
      throw new InvalidInput(`The config uses \${${name}}, but ${name} is not set. Set it in the environment.`);
    if (SECRET_NAME.test(name)) conceal(value);
    return value;
  });
}
