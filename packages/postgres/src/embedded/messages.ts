import type { Encoded } from '../wire/batch.ts';
import type { Outcome } from '../wire/reader.ts';

export interface ToWorker {
  parts: Uint8Array[];
  keeps: Encoded['keeps'];
}

/** The first says whether the dumps loaded, and each later one answers a batch. */
export interface FromWorker {
  problem?: string;
  outcome?: Outcome;
}
