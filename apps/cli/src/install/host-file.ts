import { existsSync, lstatSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InvalidInput, messageOf, Refused, swapFile, Unavailable } from '@plugboard/core';
import { isTable, isToml, parseDocument, readText, type Table } from '../config/document.ts';
import { confirm, hasPerson, print } from '../terminal.ts';
import { addJsonEntry, removeJsonEntry } from './edit-json.ts';
import { addTomlEntry, removeTomlEntry } from './edit-toml.ts';

/** One server's entry in a host's config file. */
export interface EntryLocation {
  path: string;
  section: string;
  name: string;
}

function split({ path, section, name }: EntryLocation, text: string): { entry: unknown; rest: unknown } {
  const { [section]: servers = {}, ...settings } = parseDocument(path, text);
  if (!isTable(servers)) throw new InvalidInput(`"${section}" in ${path} is not an object. Mend it, then try again.`);
  const { [name]: entry, ...others } = servers;
  return structuredClone({ entry: Object.hasOwn(servers, name) ? entry : undefined, rest: [settings, others] });
}

export function currentEntry(location: EntryLocation): unknown {
  return split(location, readText(location.path) ?? '').entry;
}

/** The text with the entry set, or removed. It is read back, and refused unless that is the only difference. */
export function editEntry(location: EntryLocation, text: string, entry?: Table): string {
  const { path, section, name } = location;
  const [remove, add] = isToml(path) ? [removeTomlEntry, addTomlEntry] : [removeJsonEntry, addJsonEntry];
  const expected = { entry, rest: split(location, text).rest };
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const without = remove(text.slice(mark.length), section, name);
  const result = mark + (entry ? add(without, section, name, entry) : without);
  try {
    if (isDeepStrictEqual(split(location, result), expected)) return result;
  } catch {
    // Refused below.
  }
  throw new Refused(
    `${path} is laid out in a way that cannot be changed safely, such as an inline table or a repeated key. Edit it by hand.`,
  );
}

function save(path: string, { before, after }: { before?: string; after: string }, isPrivate: boolean): void {
  const check = (): void => {
    if (readText(path) !== before) throw new Error('the host has just changed it');
  };
  try {
    if (!existsSync(path) && lstatSync(path, { throwIfNoEntry: false })) throw new Error('it is a link to nothing');
    mkdirSync(dirname(path), { recursive: true });
    const like = statSync(path, { throwIfNoEntry: false });
    const mode = isPrivate ? 0o600 : undefined;
    if (like && mode) like.mode = mode;
    swapFile(like ? realpathSync(path) : path, Buffer.from(after), {
      tag: crypto.randomUUID(),
      like,
      mode,
      flush: true,
      check,
    });
  } catch (error) {
    throw new Unavailable(`${path} cannot be written (${messageOf(error)}). Mend that, or make the change by hand.`);
  }
}

/** Makes the change that was just shown, once the person agrees. */
export async function applyChange(
  location: EntryLocation,
  entry: Table | undefined,
  options: { yes: boolean; 'dry-run': boolean; project: boolean; holdsSecret?: boolean },
): Promise<'made' | 'dry_run' | 'declined'> {
  if (options['dry-run']) {
    print('Dry run: nothing was changed.');
    return 'dry_run';
  }
  if (!options.yes && !hasPerson())
    throw new Refused('Nothing was changed, because there is no terminal to ask on. Add --yes.');
  if (!options.yes && !(await confirm('Make this change?'))) {
    print('Nothing was changed.');
    return 'declined';
  }
  // Read now, not before the question: a running host rewrites its file often.
  const { path } = location;
  const before = readText(path);
  save(
    path,
    { before, after: editEntry(location, before ?? '', entry) },
    options.holdsSecret || !(options.project || existsSync(path)),
  );
  return 'made';
}
