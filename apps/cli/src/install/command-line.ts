// The command line that starts one of our servers from any folder.
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expandHome, InvalidInput, NotFound } from '@plugboard/core';
import which from 'which';

/** The bin of the copy that is installed: beside this program, in this project, or on the PATH. */
function installedBin(server: string): string {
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
function withAbsolutePaths(bin: string, args: string[]): string[] {
  const help = execFileSync(process.execPath, [bin, '--help'], { encoding: 'utf8' });
  // An owner/name can also be a folder here.
  if (/^Usage: .*owner\/name/m.test(help)) return args;
  const isOptionValue = (index: number): boolean =>
    /^--[\w-]+$/.test(args[index - 1] ?? '') && new RegExp(`^ +${args[index - 1]} \\S`, 'm').test(help);
  return args.map((arg, index) =>
    !arg.startsWith('-') && !isOptionValue(index) && existsSync(expandHome(arg)) ? resolve(expandHome(arg)) : arg,
  );
}

export function commandLineFor(server: string, args: string[]): string[] {
  const unfit = args.find((arg) => /^--(?:http|check|version)(?:=|$)/.test(arg));
  if (unfit) throw new InvalidInput(`A host talks to the server over stdio, which ${unfit} turns off. Leave it out.`);
  const bin = installedBin(server);
  return [process.execPath, bin, ...withAbsolutePaths(bin, args)];
}
