import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Document } from '../events/document.ts';
import { LIMITS } from '../limits.ts';
import { CalendarFile, causeOf } from './file.ts';
import type { FileWriter } from './file-writer.ts';
import { saveSeparately } from './separately.ts';
import type { Calendar, Source } from './source.ts';

const EMPTY = 'its file is empty. If an export failed, make it again';
const LOCAL = { addresses: [], sendsMail: false };

function fileCalendar(file: CalendarFile, document: Document): Calendar {
  return {
    ...LOCAL,
    name: document.name || basename(file.path, extname(file.path)),
    origin: `file ${file.path}`,
    documents: [document],
    gaps: !document.text.trim() && existsSync(file.path) ? [EMPTY] : [],
    save: (revision) => file.save(revision).then(() => file.path),
  };
}

function folderCalendar(folder: string, documents: Document[], gaps: string[], writer: FileWriter): Calendar {
  const create = async (uid: string, text: string) => {
    const key = join(folder, `${uid}.ics`);
    await new CalendarFile(key, writer).create(text);
    return { key, undo: async () => rmSync(key) };
  };
  return {
    ...LOCAL,
    name: basename(folder),
    origin: `folder ${folder}`,
    documents,
    gaps,
    save: (revision) =>
      saveSeparately(revision, {
        create,
        change: (changed) => new CalendarFile(changed.document.key, writer).save({ changed }, { removeIfEmpty: true }),
      }),
  };
}

/**
 * A file, or a folder of them. In a folder, unnamed files of one event each make one calendar, as vdirsyncer and khal
 * keep them, and any other file is a calendar of its own. With `mayBeMissing`, the first write creates the file.
 */
export function diskSource(path: string, writer: FileWriter, { mayBeMissing = false } = {}): Source {
  let known = new Map<string, CalendarFile>();

  function readFolder(folder: string, depth: number, open: (path: string) => CalendarFile): Calendar[] {
    const [calendars, items, gaps]: [Calendar[], Document[], string[]] = [[], [], []];
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const inner = join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name.endsWith('.lock')) continue;
      try {
        if (entry.isDirectory() && depth < LIMITS.folderDepth) calendars.push(...readFolder(inner, depth + 1, open));
        else if (entry.isDirectory())
          gaps.push(`${entry.name} was not read: it is over ${LIMITS.folderDepth} folders deep`);
        else if (/\.ics$/i.test(entry.name)) {
          if (entry.isSymbolicLink()) statSync(inner);
          const file = open(inner);
          const document = file.read();
          if (!document.name && document.entries.length === 1) items.push(document);
          else calendars.push(fileCalendar(file, document));
        }
      } catch (error) {
        gaps.push(`${entry.name} was not read: ${causeOf(error)}`);
      }
    }
    const isCalendar = items.length + gaps.length > 0 || (depth === 0 && calendars.length === 0);
    if (!isCalendar) return calendars;
    // New events go to the first calendar, which must not be one that is listed only for its gaps.
    return calendars.toSpliced(items.length > 0 ? 0 : calendars.length, 0, folderCalendar(folder, items, gaps, writer));
  }

  return {
    label: path,
    pollSeconds: 1,
    async read() {
      const previous = known;
      known = new Map();
      const open = (file: string): CalendarFile =>
        known.set(file, previous.get(file) ?? new CalendarFile(file, writer)).get(file) as CalendarFile;
      if (statSync(path, { throwIfNoEntry: !mayBeMissing })?.isDirectory()) return readFolder(path, 0, open);
      const file = open(path);
      return [fileCalendar(file, file.read())];
    },
  };
}
