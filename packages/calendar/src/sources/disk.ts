import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { IcsDocument } from '../events/document.ts';
import { decodeCalendar } from '../ical/encoding.ts';
import { LIMITS } from './limits.ts';
import { CalendarFile, describeCause, type FileAccess } from './file.ts';
import { saveSeparately } from './save-separately.ts';
import type { Calendar, Source } from './source.ts';

const EMPTY = 'its file is empty. If an export failed, make it again';
const LOCAL = { addresses: [], sendsMail: false };

function createFileCalendar(file: CalendarFile, document: IcsDocument): Calendar {
  return {
    ...LOCAL,
    name: document.name || basename(file.path, extname(file.path)),
    origin: `file ${file.path}`,
    documents: [document],
    encoding: document.content.encoding,
    gaps: !document.content.text.trim() && existsSync(file.path) ? [EMPTY] : [],
    save: (revision) => file.save(revision).then(() => file.path),
  };
}

function createFolderCalendar(folder: string, documents: IcsDocument[], gaps: string[], access: FileAccess): Calendar {
  const create = async (uid: string, text: string) => {
    const key = join(folder, `${uid}.ics`);
    await new CalendarFile(key, access).create(text);
    return { key, undo: async () => rmSync(key) };
  };
  return {
    ...LOCAL,
    name: basename(folder),
    origin: `folder ${folder}`,
    documents,
    encoding: decodeCalendar(Buffer.alloc(0), access.encoding).encoding,
    gaps,
    save: (revision) =>
      saveSeparately(revision, {
        create,
        change: (changed) => new CalendarFile(changed.document.key, access).save({ changed }, { removeIfEmpty: true }),
      }),
  };
}

/**
 * A file, or a folder of them. In a folder, unnamed files of one event each make one calendar, as vdirsyncer and khal
 * keep them, and any other file is a calendar of its own. With `mayBeMissing`, the first write creates the file.
 */
export function createDiskSource(path: string, access: FileAccess, { mayBeMissing = false } = {}): Source {
  let known = new Map<string, CalendarFile>();

  function readFolder(folder: string, depth: number, open: (path: string) => CalendarFile): Calendar[] {
    const calendars: Calendar[] = [];
    const items: IcsDocument[] = [];
    const gaps: string[] = [];
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const inner = join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name.endsWith('.lock')) continue;
      try {
        if (entry.isDirectory() && depth < LIMITS.folderDepth) calendars.push(...readFolder(inner, depth + 1, open));
        else if (entry.isDirectory())
          gaps.push(`${entry.name} was not read: it is over ${LIMITS.folderDepth} folders deep`);
        else if (/\.ics$/i.test(entry.name)) {
          // A broken link throws here, where it would otherwise read as an empty file.
          if (entry.isSymbolicLink()) statSync(inner);
          const file = open(inner);
          const document = file.read();
          if (!document.name && document.series.length === 1) items.push(document);
          else calendars.push(createFileCalendar(file, document));
        }
      } catch (error) {
        gaps.push(`${entry.name} was not read: ${describeCause(error)}`);
      }
    }
    const isCalendar = items.length + gaps.length > 0 || (depth === 0 && calendars.length === 0);
    if (!isCalendar) return calendars;
    // New events go to the first calendar, which must not be one that is listed only for its gaps.
    const own = createFolderCalendar(folder, items, gaps, access);
    return items.length > 0 ? [own, ...calendars] : [...calendars, own];
  }

  return {
    label: path,
    pollSeconds: 1,
    async read() {
      const previous = known;
      known = new Map();
      const open = (filePath: string): CalendarFile => {
        const file = previous.get(filePath) ?? new CalendarFile(filePath, access);
        known.set(filePath, file);
        return file;
      };
      if (statSync(path, { throwIfNoEntry: !mayBeMissing })?.isDirectory()) return readFolder(path, 0, open);
      const file = open(path);
      return [createFileCalendar(file, file.read())];
    },
  };
}
