import type { Outcome } from '../protocol/results.ts';

export interface Dumps {
  paths: string[];
  /** What `--encoding` names. */
  encoding?: string;
}

export interface WorkerRequest {
  work: Uint8Array;
  rollback: Uint8Array;
  resultCount: number;
  maxBytes?: number;
}

/** The first says whether the dumps loaded, and each later one answers a batch. */
export interface WorkerReply {
  problem?: string;
  outcome?: Outcome;
}
