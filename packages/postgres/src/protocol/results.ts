// Gathers the messages that pg-protocol has parsed into the results of a batch, in bounded memory.
import type {
  BackendMessage,
  DatabaseError,
  DataRowMessage,
  NoticeMessage,
  RowDescriptionMessage,
} from 'pg-protocol/dist/messages.js';
import type { Value } from './batch.ts';

export interface Result {
  columns: string[];
  rows: Value[][];
  /** Whether rows came after those that were kept. */
  hasMore: boolean;
}

/** An error's fields, as plain data that can leave a worker. */
export interface ErrorReport {
  code: string;
  message: string;
  detail?: string;
  hint?: string;
  context?: string;
  /** Counts characters from 1. */
  position?: number;
}

export interface Outcome {
  results: Result[];
  error?: ErrorReport;
  /** What `debug_print_parse` sent for the last Parse message. */
  parseTree?: string;
  /** A result's first row, or an error, was over `MAX_ROW_MEGABYTES`. */
  isTooLarge?: boolean;
}

const MEGABYTE = 1024 * 1024;
/** The parser holds each message whole, so one huge value, or an error that quotes one, would end the process. */
export const MAX_ROW_MEGABYTES = 16;
export const MAX_RESULT_MEGABYTES = 64;
/** Past this, hanging up is cheaper than reading on. */
const MAX_DROPPED_BYTES = 8 * MEGABYTE;
const LENGTH_PREFIX_BYTES = 4;
const ROW_HEADER_BYTES = 6;

export function toErrorReport({ code = '', message, detail, hint, where, position }: DatabaseError): ErrorReport {
  return { code, message, detail, hint, context: where, position: Number(position) || undefined };
}

export class ResultCollector {
  readonly #outcome: Outcome = { results: [] };
  readonly #maxBytes: number;
  #current: Result = { columns: [], rows: [], hasMore: false };
  #printedTree: string | undefined;
  #heldBytes = 0;
  #droppedBytes = 0;
  #unparsedBytes = 0;

  constructor(maxBytes = MAX_RESULT_MEGABYTES * MEGABYTE) {
    this.#maxBytes = maxBytes;
  }

  /** Once this is true it takes no more messages, and the caller must stop reading. */
  get isFull(): boolean {
    return this.#unparsedBytes > MAX_ROW_MEGABYTES * MEGABYTE || this.#droppedBytes > MAX_DROPPED_BYTES;
  }

  get outcome(): Outcome {
    if (!this.isFull) return this.#outcome;
    if (this.#current.rows.length === 0) return { results: [], isTooLarge: true };
    return { results: [...this.#outcome.results, { ...this.#current, hasMore: true }] };
  }

  /** Call it with the size of every chunk that is given to the parser. */
  countBytes(length: number): void {
    this.#unparsedBytes += length;
  }

  add(message: BackendMessage): void {
    if (this.isFull) return;
    this.#unparsedBytes = 0;
    if (message.name === 'dataRow') {
      this.#addRow(message as DataRowMessage);
    } else if (message.name === 'rowDescription') {
      this.#current.columns = (message as RowDescriptionMessage).fields.map(({ name }) => name);
    } else if (message.name === 'commandComplete') {
      this.#outcome.results.push(this.#current);
      this.#current = { columns: [], rows: [], hasMore: false };
      this.#heldBytes = 0;
    } else if (message.name === 'error') {
      this.#outcome.error ??= toErrorReport(message as DatabaseError);
    } else if (message.name === 'notice') {
      const notice = message as NoticeMessage;
      if (notice.message === 'parse tree:') this.#printedTree = notice.detail;
    } else if (message.name === 'parseComplete') {
      this.#outcome.parseTree = this.#printedTree;
      this.#printedTree = undefined;
    }
  }

  #addRow({ fields, length }: DataRowMessage): void {
    if (this.#heldBytes > this.#maxBytes) {
      this.#current.hasMore = true;
      this.#droppedBytes += length;
    } else {
      this.#current.rows.push(fields);
      this.#heldBytes += length - ROW_HEADER_BYTES - LENGTH_PREFIX_BYTES * fields.length;
    }
  }
}
