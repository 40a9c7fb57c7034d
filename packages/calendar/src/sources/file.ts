import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { codeOf, Conflict, flush, LimitExceeded, lockFile, messageOf, Unavailable } from '@plugboard/core';
import { type IcsDocument, readDocument } from '../events/document.ts';
import { decodeCalendar, encodeCalendar } from '../ical/encoding.ts';
import { LIMITS, MOST_DOCUMENT_BYTES } from './limits.ts';
import type { FileWriter } from './file-writer.ts';
import { holdsItems, rewrite } from './rewrite.ts';
import type { Revision } from './source.ts';

/** A file's times may be this coarse, so they say nothing about a file that is younger. */
const TIMESTAMP_GRAIN_MS = 2000;
const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export const describeCause = (error: unknown): string => CAUSES[codeOf(error) ?? ''] ?? messageOf(error);
const describeVersion = (stats?: fs.Stats): string =>
  stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';

/** Gives a file's new text, or undefined to remove it. */
type Rewriter = (document: IcsDocument) => string | undefined;

/** What all calendar files share. */
export interface FileAccess {
  writer: FileWriter;
  /** For files that have no byte-order mark. */
  encoding?: string;
}

/** One .ics file. A missing one reads as empty. */
export class CalendarFile {
  readonly path: string;
  readonly #access: FileAccess;
  #cached?: { version: string; isSettled: boolean; document: IcsDocument };

  constructor(path: string, access: FileAccess) {
    this.path = path;
    this.#access = access;
  }

  read(): IcsDocument {
    const stats = this.#stats();
    const version = describeVersion(stats);
    if (this.#cached?.version === version && this.#cached.isSettled) return this.#cached.document;
    if (stats && !stats.isFile()) throw new Unavailable('it is not a regular file');
    if (stats && stats.size > MOST_DOCUMENT_BYTES)
      throw new LimitExceeded(`it is over ${LIMITS.documentMegabytes} MB. Split it`);
    const isSettled = Date.now() - (stats?.ctimeMs ?? 0) > TIMESTAMP_GRAIN_MS;
    const content = decodeCalendar(stats ? fs.readFileSync(this.path) : Buffer.alloc(0), this.#access.encoding);
    const known = this.#cached?.document;
    const document = known && isDeepStrictEqual(known.content, content) ? known : readDocument(this.path, content);
    this.#cached = { version, isSettled, document };
    return document;
  }

  /** Applies a revision to the file as it is now, so that changes to other events are kept. */
  save({ changed, created }: Revision, { removeIfEmpty = false } = {}): Promise<void> {
    return this.#change((document) => {
      const series = changed && document.series.find(({ uid }) => uid === changed.series.uid);
      if (series?.source !== changed?.series.source) throw this.#conflict();
      const text = rewrite(document, { created, changed: changed && series && { ...changed, document, series } });
      return removeIfEmpty && !holdsItems(text) ? undefined : text;
    });
  }

  create(text: string): Promise<void> {
    return this.#change(() => text);
  }

  #conflict(): Conflict {
    return new Conflict(
      `Nothing was changed: another program has changed ${this.path} meanwhile. Look at the event again, then retry.`,
    );
  }

  async #change(edit: Rewriter): Promise<void> {
    try {
      fs.mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      const real = this.#stats() ? fs.realpathSync(this.path) : this.path;
      // Servers that do not share a store may still share a file. Locking it also proves that it may be written.
      const lock = this.#stats() && (await lockFile(real));
      try {
        await this.#replace(real, lock?.descriptor, edit);
      } finally {
        lock?.release();
      }
    } catch (error) {
      throw codeOf(error)
        ? new Unavailable(`Nothing was changed: ${this.path} cannot be written, as ${describeCause(error)}.`)
        : error;
    }
  }

  #stats(): fs.Stats | undefined {
    return fs.statSync(this.path, { throwIfNoEntry: false });
  }

  async #replace(real: string, descriptor: number | undefined, edit: Rewriter): Promise<void> {
    const before = this.#stats();
    const document = this.read();
    const text = edit(document);
    const check = (): void => {
      if (describeVersion(this.#stats()) !== describeVersion(before)) throw this.#conflict();
    };
    if (text !== undefined) {
      const bytes = encodeCalendar({ ...document.content, text });
      return this.#access.writer.replace(real, { descriptor, bytes, check });
    }
    check();
    fs.rmSync(this.path);
    await flush(dirname(this.path));
  }
}
