export interface Lock {
  /** False if it was lost, as when the connection that held it broke. */
  isHeld(): Promise<boolean>;
  release(): void;
}

export interface Count {
  value: number;
  /** Until it starts again from zero. */
  msLeft: number;
}

/** What every process that serves the same data must agree on: locks, single use and counters. */
export interface Store {
  /** Undefined while someone else holds it. A lock is freed when its process dies. */
  tryLock(key: string): Promise<Lock | undefined>;
  /** Sets a mark for this long from now. Of all who set one key, only the first gets true. */
  mark(key: string, seconds: number): Promise<boolean>;
  isMarked(key: string): Promise<boolean>;
  /** Adds to a counter, which lasts this long from its first addition. */
  count(key: string, amount: number, seconds: number): Promise<Count>;
  /** Throws if the store cannot be written. */
  ping(): Promise<void>;
}
