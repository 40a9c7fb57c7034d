// Reads PostgreSQL's replies as they stream in. pg's own parser holds each message whole, so one huge cell, or an
// error that quotes one, would end the process.
import { StringDecoder } from 'node:string_decoder';
import type { Cell, Keep } from './batch.ts';

/** The start of a value that was too long to hold. */
export interface CutCell {
  start: string;
  bytes: number;
}

export type Row = (Cell | CutCell)[];

export interface Result {
  columns: string[];
  rows: Row[];
  /** Whether rows came after those that were kept. */
  hasMore: boolean;
}

/** An error or a notice. `position` counts characters from 1. */
export interface Report {
  code: string;
  message: string;
  detail?: string;
  hint?: string;
  context?: string;
  position?: number;
}

export interface Outcome {
  results: Result[];
  error?: Report;
  /** What `debug_print_parse` sent for the last Parse message, if it came whole. */
  parseTree?: string;
}

const EVERYTHING: Keep = { skip: 0, rows: Infinity, bytes: 64 * 1024 * 1024 };
const LONGEST_MESSAGE = 8 * 1024 * 1024;
const MOST_UNWANTED_BYTES = 8 * 1024 * 1024;
const HAS_WANTED_BODY = 'TZEN';
const EMPTY: Buffer = Buffer.alloc(0);

/** Asks for `keep` bytes, and for the `drop` bytes after them to be passed over. */
type Reading<Value> = Generator<[keep: number, drop?: number], Value, Buffer>;

function reportOf(body: Buffer): Report {
  const fields = new Map(
    body
      .toString()
      .split('\0')
      .map((field) => [field[0], field.slice(1)]),
  );
  return {
    code: fields.get('C') ?? '',
    message: fields.get('M') ?? '',
    detail: fields.get('D'),
    hint: fields.get('H'),
    context: fields.get('W'),
    position: Number(fields.get('P')) || undefined,
  };
}

function columnsOf(body: Buffer): string[] {
  const BYTES_AFTER_NAME = 19;
  const columns: string[] = [];
  for (let at = 2; at < body.length;) {
    const end = body.indexOf(0, at);
    columns.push(body.toString('utf8', at, end));
    at = end + BYTES_AFTER_NAME;
  }
  return columns;
}

function cellsOf(body: Buffer): Row {
  const row: Row = [];
  for (let at = 2; at < body.length;) {
    const length = body.readInt32BE(at);
    at += 4;
    row.push(length < 0 ? null : body.toString('utf8', at, (at += length)));
  }
  return row;
}

function* cutCellsOf(mostBytes: number): Reading<Row> {
  const row: Row = [];
  const count = (yield [2]).readInt16BE();
  const longest = Math.min(mostBytes, Math.floor(EVERYTHING.bytes / count));
  while (row.length < count) {
    const bytes = (yield [4]).readInt32BE();
    if (bytes < 0) row.push(null);
    else if (bytes <= longest) row.push((yield [bytes]).toString());
    else row.push({ start: new StringDecoder().write(yield [longest, bytes - longest]), bytes });
  }
  return row;
}

export class Reader {
  readonly outcome: Outcome = { results: [] };
  /** The transaction status in each ReadyForQuery so far. */
  readonly statuses: string[] = [];
  readonly #keeps: (Keep | undefined)[];
  readonly #reading = this.#messages();
  #current: Result = { columns: [], rows: [], hasMore: false };
  #tree: string | undefined;
  #rowsSeen = 0;
  #bytesHeld = 0;
  #bytesUnwanted = 0;
  readonly #pieces: Buffer[] = [];
  #toKeep = 0;
  #toDrop = 0;

  constructor(keeps: (Keep | undefined)[] = []) {
    this.#keeps = keeps;
    this.#advance(EMPTY);
  }

  /** True once we hold all we want and much more is coming, so that hanging up is cheaper than reading on. */
  get isFlooded(): boolean {
    return this.#bytesUnwanted > MOST_UNWANTED_BYTES;
  }

  /** The outcome, for a caller that stops reading in the middle of a result. */
  abandon(): Outcome {
    return { results: [...this.outcome.results, this.#current] };
  }

  push(chunk: Buffer): void {
    for (let at = 0; ;) {
      const kept = Math.min(this.#toKeep, chunk.length - at);
      if (kept > 0) this.#pieces.push(chunk.subarray(at, (at += kept)));
      this.#toKeep -= kept;
      const dropped = Math.min(this.#toDrop, chunk.length - at);
      at += dropped;
      this.#toDrop -= dropped;
      if (this.#toKeep + this.#toDrop > 0) return;
      const pieces = this.#pieces;
      this.#advance(pieces.length > 1 ? Buffer.concat(pieces.splice(0)) : (pieces.pop() ?? EMPTY));
    }
  }

  #advance(bytes: Buffer): void {
    const wanted = this.#reading.next(bytes).value;
    this.#toKeep = wanted[0];
    this.#toDrop = wanted[1] ?? 0;
  }

  *#messages(): Reading<never> {
    for (;;) {
      const header = yield [5];
      const type = String.fromCharCode(header[0] as number);
      const length = header.readUInt32BE(1) - 4;
      if (type === 'D') yield* this.#row(length);
      else if (!HAS_WANTED_BODY.includes(type)) this.#message(type, yield [0, length]);
      else if (length > LONGEST_MESSAGE) this.#message(type, yield [1000, length - 1000]);
      else this.#message(type, yield [length]);
    }
  }

  *#row(length: number): Reading<void> {
    const { skip, rows, bytes } = this.#keeps[this.outcome.results.length] ?? EVERYTHING;
    const result = this.#current;
    if (this.#rowsSeen++ < skip) {
      yield [0, length];
    } else if (result.rows.length >= rows || this.#bytesHeld > bytes) {
      result.hasMore = true;
      this.#bytesUnwanted += length;
      yield [0, length];
    } else {
      this.#bytesHeld += length - 4 * result.columns.length;
      result.rows.push(length <= bytes ? cellsOf(yield [length]) : yield* cutCellsOf(bytes));
    }
  }

  #message(type: string, body: Buffer): void {
    if (type === 'T') this.#current.columns = columnsOf(body);
    else if (type === 'Z') this.statuses.push(body.toString());
    else if (type === 'E') this.outcome.error ??= reportOf(body);
    else if (type === 'N' && body.includes('Mparse tree:'))
      this.#tree = body.at(-1) === 0 ? reportOf(body).detail : undefined;
    else if (type === '1') [this.outcome.parseTree, this.#tree] = [this.#tree, undefined];
    else if (type === 'C') {
      this.outcome.results.push(this.#current);
      this.#current = { columns: [], rows: [], hasMore: false };
      this.#rowsSeen = this.#bytesHeld = 0;
    }
  }
}
