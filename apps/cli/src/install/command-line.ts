// The command line that starts one of our servers from any folder.
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expandHome, InvalidInput, NotFound } from '@plugboard/core';
import which from 'which';

/** Homebrew removes `Cellar/node/24.1.0` at the next upgrade, and keeps `opt/node` pointing at the current one. */
export function withoutHomebrewVersion(path: string): string {
  const stable = path.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
  return existsSync(stable) ? stable : path;
}

/** The copy that is installed: beside this program, in this project, or on the PATH. */
function findInstalled(server: string): string {
  const ownPackage = dirname(import.meta.dirname);
  const isName = /^[a-z][a-z\d-]*$/.test(server);
  const onPath = isName ? which.sync(`plugboard-${server}`, { nothrow: true }) : null;
  const folders = [
    join(ownPackage, `../${server}`),
    join(ownPackage, `../../packages/${server}`),
    join('node_modules/@plugboard', server),
    // Where npm puts it on Windows, beside its shims.
    ...(onPath ? [join(dirname(onPath), 'node_modules/@plugboard', server)] : []),
  ];
  const found = isName && (folders.map((folder) => join(folder, 'dist/main.cjs')).find(existsSync) ?? onPath);
  if (found) return found;
  throw new NotFound(
    `plugboard-${server} is not installed here. The servers are filesystem, postgres, github and calendar; build or install one first.`,
  );
}

/** What pnpm, Volta and asdf put on the PATH is a shim, which runs by itself and under its own name. */
function buildLauncher(installed: string): string[] {
  const real = realpathSync(installed);
  if (/\.[cm]?js$/.test(real)) return [process.execPath, real].map(withoutHomebrewVersion);
  return /\.(?:cmd|bat)$/i.test(installed) ? ['cmd', '/c', resolve(installed)] : [resolve(installed)];
}

/** Hosts start servers in a folder of their own choosing, so paths are made absolute. */
function withAbsolutePaths([program = '', ...launcherArgs]: string[], args: string[]): string[] {
  const help = execFileSync(program, [...launcherArgs, '--help'], { encoding: 'utf8' });
  // An owner/name can also be a folder here.
  if (/^Usage: .*owner\/name/m.test(help)) return args;
  const isOptionValue = (index: number): boolean =>
    /^--[\w-]+$/.test(args[index - 1] ?? '') && new RegExp(`^ +${args[index - 1]} \\S`, 'm').test(help);
  return args.map((arg, index) =>
    !arg.startsWith('-') && !isOptionValue(index) && existsSync(expandHome(arg)) ? resolve(expandHome(arg)) : arg,
  );
}

export function buildCommandLine(server: string, args: string[]): string[] {
  const unfit = args.find((arg) => /^--(?:http|check|version)(?:=|$)/.test(arg));
  if (unfit) throw new InvalidInput(`A host talks to the server over stdio, which ${unfit} turns off. Leave it out.`);
  const launcher = buildLauncher(findInstalled(server));
  return [...launcher, ...withAbsolutePaths(launcher, args)];
}
