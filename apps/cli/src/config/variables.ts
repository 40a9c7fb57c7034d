import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import { conceal, InvalidInput, isSecretName } from '@plugboard/core';

const REFERENCE = /\$\{(?:(env|input):)?([\w./-]+?)(?::-([^}]*))?\}|\$([A-Za-z_]\w*)/g;

/** An address may hold a password, or be one. */
export function mayHoldSecret(name: string): boolean {
  return isSecretName(name) || /url/i.test(name);
}

/** What a config file's variables mean depends on where it is. */
export interface ConfigPlace {
  workspace: string;
  /** Gemini CLI and Qwen Code take `$VAR` without braces. */
  takesBareNames?: boolean;
}

/** `${VAR}`, `${VAR:-default}` and `${env:VAR}`, as the hosts write them. */
export function expand(text: string, { workspace, takesBareNames }: ConfigPlace): string {
  const builtIn: Record<string, string> = {
    workspaceFolder: workspace,
    workspaceFolderBasename: basename(workspace),
    userHome: homedir(),
    pathSeparator: sep,
    '/': sep,
  };
  // OpenCode writes {env:VAR}, with no dollar sign.
  return text
    .replace(/(?<!\$)\{env:(\w+)\}/g, '$${env:$1}')
    .replace(REFERENCE, (reference, source?: string, braced?: string, fallback?: string, bare = '') => {
      const name = braced ?? bare;
      const set = process.env[name];
      if (bare && (!takesBareNames || set === undefined)) return reference;
      if (source === 'input')
        throw new InvalidInput(`${reference} is asked for by VS Code alone. Use \${env:NAME} instead.`);
      const value = set || (fallback ?? builtIn[name] ?? set);
      if (value === undefined)
        throw new InvalidInput(`The config uses \${${name}}, but ${name} is not set. Set it in the environment.`);
      if (mayHoldSecret(name)) conceal(value);
      return value;
    });
}
