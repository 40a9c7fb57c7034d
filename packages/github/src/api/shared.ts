import type { Host } from '../scope/host.ts';
import type { Scope } from '../scope/scope.ts';
import type { Transport } from './transport.ts';

export interface Settings {
  host: Host;
  scope: Scope;
  token: string | undefined;
  allowsPublicWrites: boolean;
  writeGapMs: number;
}

/** What all calls share. */
export interface Shared extends Settings {
  transport: Transport;
  /** The earliest time for the next write of a batch. */
  nextBulkWrite: number;
}
