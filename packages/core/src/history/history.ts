// The undo history of one kind of server, shared by all its processes. Whoever changes it holds the server's turn.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, NotFound, Unavailable } from '../errors.ts';
import { flush } from '../io/flush.ts';
import { inBatches, removeTree } from '../io/remove-tree.ts';
import { LIMITS } from '../limits.ts';
import { shorten } from '../text/fit.ts';
import {
  type Change,
  changeId,
  type FolderName,
  formatFolderName,
  HISTORY_FORMAT,
  HistoryEntry,
  lacksRecord,
  parseFolderName,
  RECORD_FILES,
} from './entry.ts';
import { bytesOnDisk, isExpired, planPruning } from './retention.ts';

/** A listing of the folder is trusted for this long, while the history is far from full. */
const LISTING_LASTS_MS = 2000;

/** What must leave the history to make room for a change. */
export interface Eviction<Recorded extends Change> {
  /** Recent changes that will no longer be undoable. The plan must say so, and is risky. */
  recent: HistoryEntry<Recorded>[];
  folderNames: string[];
}

function listFolder(folder: string): FolderName[] {
  try {
    const named = readdirSync(folder).flatMap((name) => parseFolderName(name) ?? []);
    return named.sort((a, b) => b.microseconds - a.microseconds);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    throw new Unavailable(`The undo history in ${folder} cannot be read (${codeOf(error)}). Mend that folder.`);
  }
}

/** The folders that gained a name when `folder` was made. The first change also makes those above it. */
function parentsToFlush(folder: string, firstMade = folder): string[] {
  const parent = dirname(folder);
  return folder.length > firstMade.length && parent !== folder
    ? [parent, ...parentsToFlush(parent, firstMade)]
    : [parent];
}

export class History<Recorded extends Change> {
  readonly #folder: string;
  /** Changes wait here while they are made, so one that a crash interrupted is found without reading the rest. */
  readonly #pendingFolder: string;
  #lastMicroseconds = 0;
  #listed = { at: -Infinity, bytes: 0 };

  constructor(folder: string) {
    this.#folder = folder;
    this.#pendingFolder = join(folder, 'pending');
  }

  /** Changes nothing. Pass the result to `begin`. `spared` names the changes that must stay, such as one being undone. */
  planEviction(keptBytes: number, spared: string[] = []): Eviction<Recorded> {
    const isFresh = performance.now() - this.#listed.at < LISTING_LASTS_MS;
    if (isFresh && this.#listed.bytes + keptBytes < LIMITS.historyBytes / 2) return { recent: [], folderNames: [] };
    const folders = listFolder(this.#folder);
    const bytes = folders.reduce((sum, folder) => sum + bytesOnDisk(folder.keptBytes), 0);
    this.#listed = { at: performance.now(), bytes };
    // A clock that was set back must not put a new change behind an old one.
    this.#lastMicroseconds = Math.max(this.#lastMicroseconds, folders[0]?.microseconds ?? 0);
    const sparedBytes = folders
      .filter(({ name }) => spared.includes(name))
      .reduce((sum, folder) => sum + bytesOnDisk(folder.keptBytes), 0);
    const candidates = folders.filter(({ name }) => !spared.includes(name));
    const { old, recent } = planPruning(candidates, keptBytes + sparedBytes);
    return {
      recent: recent.flatMap(({ name }) => this.#read(this.#folder, name) ?? []),
      folderNames: [...old, ...recent].map(({ name }) => name),
    };
  }

  /** Puts a change and its copies on the disk, before it is made. `keptBytes` counts what will be moved in, too. */
  async begin(
    change: Recorded,
    { copies, keptBytes, eviction }: { copies: Map<string, Buffer>; keptBytes: number; eviction?: Eviction<Recorded> },
  ): Promise<HistoryEntry<Recorded>> {
    this.#lastMicroseconds = Math.max(Date.now() * 1000, this.#lastMicroseconds + 1);
    const folder = join(this.#pendingFolder, formatFolderName(this.#lastMicroseconds, keptBytes));
    const record = Buffer.from(JSON.stringify({ format: HISTORY_FORMAT, ...change }));
    const files = new Map(copies).set(RECORD_FILES.unfinished, record);
    try {
      await inBatches(eviction?.folderNames ?? [], (name) => this.#evict(name));
      const firstMade = mkdirSync(folder, { recursive: true, mode: 0o700 });
      for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes, { mode: 0o600 });
      await flush(...[...files.keys()].map((name) => join(folder, name)), folder, ...parentsToFlush(folder, firstMade));
    } catch (error) {
      await removeTree(folder).catch(() => {});
      throw new Unavailable(
        `Nothing was changed: the undo copy could not be saved (${codeOf(error)}). ` +
          'Free some space, or set PLUGBOARD_STATE_DIR to a folder that can be written.',
      );
    }
    this.#listed.bytes += bytesOnDisk(keptBytes);
    return new HistoryEntry(this.#folder, folder, RECORD_FILES.unfinished, change);
  }

  /** Newest first. To whoever holds the turn, these are the changes that a crash interrupted. */
  pending(): HistoryEntry<Recorded>[] {
    return listFolder(this.#pendingFolder).flatMap(({ name }) => this.#read(this.#pendingFolder, name) ?? []);
  }

  /**
   * Like `pending`, for whoever holds the turn of the whole history. It also removes the folders that a crash left
   * before their record was whole, and those that nobody has mended within the age limit.
   */
  async sweepPending(): Promise<HistoryEntry<Recorded>[]> {
    for (const pending of listFolder(this.#pendingFolder)) {
      const folder = join(this.#pendingFolder, pending.name);
      if (isExpired(pending) || lacksRecord(folder)) await removeTree(folder).catch(() => {});
    }
    return this.pending();
  }

  /** Every change, newest first. */
  *entries(): Generator<HistoryEntry<Recorded>> {
    for (const { parent, name } of this.#listAll()) {
      const entry = this.#read(parent, name);
      if (entry) yield entry;
    }
  }

  find(id: string): HistoryEntry<Recorded> | undefined {
    const found = this.#listAll().find(({ name }) => changeId(name) === id);
    return found && this.#read(found.parent, found.name);
  }

  /** A change of this caller's that `isInReach` accepts. */
  require(id: string, caller: string, isInReach: (entry: HistoryEntry<Recorded>) => boolean): HistoryEntry<Recorded> {
    const entry = this.find(id);
    if (entry?.change.caller === caller && isInReach(entry)) return entry;
    throw new NotFound(`There is no change of yours with the id "${shorten(id, 40)}". list_changes shows them.`);
  }

  /**
   * What a bare `undo` means: this connection's last change that still stands, else the caller's, which may be another
   * chat's and so needs a person. Undos are passed over, so repeating it walks backwards.
   */
  latest(
    { caller, connection }: Pick<Change, 'caller' | 'connection'>,
    isWanted: (change: Recorded) => boolean,
  ): { entry: HistoryEntry<Recorded>; isOwn: boolean } | undefined {
    let callersLatest: HistoryEntry<Recorded> | undefined;
    for (const entry of this.entries()) {
      const { change } = entry;
      if (change.caller !== caller || change.undoes || entry.state === 'undone' || !isWanted(change)) continue;
      if (connection === undefined) return { entry, isOwn: false };
      if (change.connection === connection) return { entry, isOwn: true };
      callersLatest ??= entry;
    }
    return callersLatest && { entry: callersLatest, isOwn: false };
  }

  #listAll(): (FolderName & { parent: string })[] {
    return [this.#pendingFolder, this.#folder]
      .flatMap((parent) => listFolder(parent).map((folder) => ({ ...folder, parent })))
      .sort((a, b) => b.microseconds - a.microseconds);
  }

  #read(parent: string, name: string): HistoryEntry<Recorded> | undefined {
    return HistoryEntry.read(this.#folder, join(parent, name));
  }

  /** A copy that cannot be removed must not stop every later change. */
  async #evict(name: string): Promise<void> {
    await (this.#read(this.#folder, name)?.drop() ?? removeTree(join(this.#folder, name))).catch(() => {});
  }
}
