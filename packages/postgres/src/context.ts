import type { Call } from '@plugboard/core';
import type { Postgres } from './postgres.ts';

export type PostgresCall = Call<{ postgres: () => Promise<Postgres> }>;
