import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expandHome, holdsSecret, InvalidInput, type Startup } from '@plugboard/core';
import { isConnectionString, readConnectionString } from '../connection/conninfo.ts';
import type { Keywords } from '../connection/keywords.ts';
import type { Dumps } from '../embedded/messages.ts';

/** Where the data is: in some dumps, or on a server. */
export type Source = { dumps: Dumps } | { keywords: Keywords; password?: string };

export const NO_SOURCE =
  'No database was given. Start plugboard-postgres with a URL (postgres://user@host/database) or with .sql dumps, or set DATABASE_URL, or PGHOST and the other PG* variables.';

const NAMES_A_SERVER = ['PGHOST', 'PGHOSTADDR', 'PGPORT', 'PGDATABASE', 'PGUSER', 'PGSERVICE'];

/** Such a text must not be taken for a path, since the error about a missing file would quote its password. */
function isOtherAddress(given: string): boolean {
  const withoutDrive = given.replace(/^[a-z]:/i, '');
  const looksLikeOne = /:\/\/|:.*@/s.test(withoutDrive) || holdsSecret(given.toLowerCase());
  return looksLikeOne && !isConnectionString(given) && !existsSync(given);
}

export function chooseSource({ positionals, encoding, secret, conceal }: Omit<Startup, 'options'>): Source | undefined {
  if (positionals.some(isOtherAddress)) {
    throw new InvalidInput('A database URL must start with postgres:// or postgresql://.');
  }
  if (positionals.length > 0 && !positionals.some(isConnectionString)) {
    return { dumps: { paths: positionals.map((path) => resolve(expandHome(path))), encoding } };
  }
  if (positionals.length > 1) throw new InvalidInput('Give one URL, or one or more .sql dumps. See --help.');

  const url = positionals[0] ?? secret('DATABASE_URL');
  if (!url && !NAMES_A_SERVER.some((name) => process.env[name])) return undefined;
  const keywords = url ? readConnectionString(url) : {};
  for (const value of [keywords.password, keywords.sslpassword]) conceal(value ?? '');
  return { keywords, password: secret('PGPASSWORD') };
}
