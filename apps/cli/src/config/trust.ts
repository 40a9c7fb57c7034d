// A cloned folder's config names commands to run, and addresses to send variables to. So an entry that was only found
// is used once a person has seen it. Trust is for that very entry in that very file: any change asks again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { digest, isSecretName, MASK, redact, Refused, stateDir } from '@plugboard/core';
import { confirm, hasPerson, tell } from '../terminal.ts';
import type { Table } from './document.ts';

function markerPath(folder: string, path: string, name: string, entry: unknown): string {
  return join(folder, 'trusted', digest(JSON.stringify([resolve(path), name, entry])));
}

export function trustEntries(path: string, entries: Table, folder = stateDir()): void {
  mkdirSync(join(folder, 'trusted'), { recursive: true, mode: 0o700 });
  for (const [name, entry] of Object.entries(entries)) writeFileSync(markerPath(folder, path, name, entry), '');
}

/** All of it, since a variable or a folder can run code as well as a command can. A reference shows what it would send. */
function describeWhole(name: string, entry: unknown): string {
  const hide = (key: string, value: unknown): unknown =>
    typeof value === 'string' && isSecretName(key) && !/[${]/.test(value) ? MASK : value;
  return `  ${JSON.stringify(name)}: ${redact(JSON.stringify(entry, hide))}`;
}

/** `otherWay` says how to go on without a terminal. */
export async function requireTrust(path: string, entries: Table, otherWay: string): Promise<void> {
  const unseen = Object.entries(entries).filter(
    ([name, entry]) => !existsSync(markerPath(stateDir(), path, name, entry)),
  );
  if (unseen.length === 0) return;
  tell(`${resolve(path)} would run or reach:\n${unseen.map(([name, entry]) => describeWhole(name, entry)).join('\n')}`);
  if (!hasPerson()) throw new Refused(`Nothing was run, because there is no terminal to ask on. ${otherWay}`);
  if (!(await confirm('Trust these from now on?'))) throw new Refused('Nothing was run.');
  trustEntries(path, Object.fromEntries(unseen));
}
