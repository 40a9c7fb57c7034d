import { existsSync, lstatSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InvalidInput, messageOf, Refused, Unavailable } from '@plugboard/core';
import writeFileAtomic from 'write-file-atomic';
import { isTable, isToml, parseDocument, readText, type Table } from '../config/document.ts';
import { confirm, hasPerson, print } from '../terminal.ts';
import { addJsonEntry, removeJsonEntry } from './edit-json.ts';
import { addTomlEntry, removeTomlEntry } from './edit-toml.ts';

/** One server's entry in a host's config file. */
export interface Slot {
  path: string;
  section: string;
  name: string;
}

function split({ path, section, name }: Slot, text: string): { entry: unknown; rest: unknown } {
  const { [section]: servers = {}, ...settings } = parseDocument(path, text);
  if (!isTable(servers)) throw new InvalidInput(`"${section}" in ${path} is not an object. Mend it, then try again.`);
  const { [name]: entry, ...others } = servers;
  return structuredClone({ entry: Object.hasOwn(servers, name) ? entry : undefined, rest: [settings, others] });
}

export function currentEntry(slot: Slot): unknown {
  return split(slot, readText(slot.path) ?? '').entry;
}

/** The text with the entry set, or removed. It is read back, and refused unless that is the only difference. */
export function edited(slot: Slot, text: string, entry?: Table): string {
  const { path, section, name } = slot;
  const [remove, add] = isToml(path) ? [removeTomlEntry, addTomlEntry] : [removeJsonEntry, addJsonEntry];
  const expected = { entry, rest: split(slot, text).rest };
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const without = remove(text.slice(mark.length), section, name);
  const result = mark + (entry ? add(without, section, name, entry) : without);
  try {
    if (isDeepStrictEqual(split(slot, result), expected)) return result;
  } catch {
    // Refused below.
  }
  throw new Refused(
    `${path} is laid out in a way that cannot be changed safely, such as an inline table or a repeated key. Edit it by hand.`,
  );
}

async function save(path: string, text: string, isPrivate: boolean): Promise<void> {
  try {
    if (!existsSync(path) && lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is a link to nothing');
    mkdirSync(dirname(path), { recursive: true });
    await writeFileAtomic(path, text, isPrivate ? { mode: 0o600 } : {});
  } catch (error) {
    throw new Unavailable(`${path} cannot be written (${messageOf(error)}). Mend that, or make the change by hand.`);
  }
}

/** Makes the change that was just shown, once the person agrees. Resolves with false if they do not. */
export async function applyChange(
  slot: Slot,
  entry: Table | undefined,
  options: { yes: boolean; 'dry-run': boolean; project: boolean; holdsSecret?: boolean },
): Promise<boolean> {
  if (options['dry-run']) {
    print('Dry run: nothing was changed.');
    return true;
  }
  if (!options.yes && !hasPerson())
    throw new Refused('Nothing was changed, because there is no terminal to ask on. Add --yes.');
  if (!options.yes && !(await confirm('Make this change?'))) {
    print('Nothing was changed.');
    return false;
  }
  // Read now, not before the question: a running host rewrites its file often.
  const { path } = slot;
  const text = edited(slot, readText(path) ?? '', entry);
  await save(path, text, options.holdsSecret || !(options.project || existsSync(path)));
  print('Done. Restart the host for it to take effect.');
  return true;
}
