import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digest } from '../digest.ts';
import { removeTree } from '../io/remove-tree.ts';

/** Format 1 has no `connection`, no `undoes` and no undone changes, and reads as format 2. */
export const HISTORY_FORMAT = 2;

/** What every server records of a change. Each adds what it needs to take one back. */
export interface Change {
  caller: string;
  connection?: string;
  /** Reads after "Undo", as in "the write to /a/b". */
  summary: string;
  /** For an undo: the id of the change that it took back. */
  undoes?: string;
}

export type ChangeState = 'made' | 'undone' | 'unfinished';

/** A record's file name gives its state, so one rename changes it. */
export const RECORD_FILES: Record<ChangeState, string> = {
  made: 'change.json',
  undone: 'undone.json',
  unfinished: 'unfinished.json',
};

function stateFromFileName(name: string): ChangeState | undefined {
  if (name === RECORD_FILES.made) return 'made';
  if (name === RECORD_FILES.undone) return 'undone';
  // Format 1 adds the process id.
  return /^unfinished(?:-\d+)?\.json$/.test(name) ? 'unfinished' : undefined;
}

/** What the name of a change's folder tells, so that pruning reads nothing else. */
export interface FolderName {
  name: string;
  microseconds: number;
  keptBytes: number;
}

export function formatFolderName(microseconds: number, keptBytes: number): string {
  return `${microseconds}-${process.pid}-${keptBytes}`;
}

export function parseFolderName(name: string): FolderName | undefined {
  const [, microseconds, keptBytes] = /^(\d{16})-\d+-(\d+)$/.exec(name) ?? [];
  return microseconds ? { name, microseconds: Number(microseconds), keptBytes: Number(keptBytes) } : undefined;
}

/** Short enough for a model to copy. */
export function changeId(folderName: string): string {
  return digest(folderName).slice(0, 10);
}

/** Undefined if there is no record. It throws a `SyntaxError` for one that is not whole. */
function readRecord(folder: string): { recordFile: string; format: number; change: unknown } | undefined {
  const recordFile = readdirSync(folder).find(stateFromFileName);
  if (!recordFile) return undefined;
  const { format, ...change } = JSON.parse(readFileSync(join(folder, recordFile), 'utf8'));
  return { recordFile, format, change };
}

/** False for a record in a later format, and for one that merely cannot be read now. */
export function lacksRecord(folder: string): boolean {
  try {
    return readRecord(folder) === undefined;
  } catch (error) {
    return error instanceof SyntaxError;
  }
}

/** One change: a folder that holds its record, and copies of what it replaced. */
export class HistoryEntry<Recorded extends Change> {
  /** The name of its folder, which no other change has. */
  readonly name: string;
  readonly change: Recorded;
  readonly #historyFolder: string;
  #folder: string;
  #recordFile: string;

  constructor(historyFolder: string, folder: string, recordFile: string, change: Recorded) {
    this.name = basename(folder);
    this.change = change;
    this.#historyFolder = historyFolder;
    this.#folder = folder;
    this.#recordFile = recordFile;
  }

  /** Undefined if it is gone, has no whole record, or is in a later format. */
  static read<Recorded extends Change>(historyFolder: string, folder: string): HistoryEntry<Recorded> | undefined {
    try {
      const record = readRecord(folder);
      if (!record || !(record.format <= HISTORY_FORMAT)) return undefined;
      return new HistoryEntry(historyFolder, folder, record.recordFile, record.change as Recorded);
    } catch {
      return undefined;
    }
  }

  get id(): string {
    return changeId(this.name);
  }

  get time(): Date {
    return new Date(Number.parseInt(this.name, 10) / 1000);
  }

  get state(): ChangeState {
    return stateFromFileName(this.#recordFile) ?? 'unfinished';
  }

  /** Where a copy is kept. The place changes when a pending change is settled. */
  copyPath(name: string): string {
    return join(this.#folder, name);
  }

  /** Records its state. A pending change then takes its place in the history. */
  settle(state: ChangeState): void {
    renameSync(join(this.#folder, this.#recordFile), join(this.#folder, RECORD_FILES[state]));
    this.#recordFile = RECORD_FILES[state];
    const home = join(this.#historyFolder, this.name);
    if (this.#folder !== home) renameSync(this.#folder, home);
    this.#folder = home;
  }

  /** The record goes first, so that no change is ever offered without what it kept. */
  async drop(): Promise<void> {
    renameSync(join(this.#folder, this.#recordFile), join(this.#folder, 'dropped'));
    await removeTree(this.#folder);
  }
}
