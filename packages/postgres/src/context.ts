import type { Call } from '@plugboard/core';
import type { Database } from './query/database.ts';

export type PostgresCall = Call<{
  /** Loads the driver and the guard on first use. The signal cancels whatever is then asked of the database. */
  openDatabase(signal: AbortSignal): Promise<Database>;
}>;
