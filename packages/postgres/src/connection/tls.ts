import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions, type SecureVersion } from 'node:tls';
import { InvalidInput } from '@plugboard/core';
import type { Keywords } from './keywords.ts';
import type { Endpoint } from './settings.ts';

function readTlsFile(path: string | undefined, usualName: string): Buffer | undefined {
  const usualFolder = process.env.APPDATA ? join(process.env.APPDATA, 'postgresql') : join(homedir(), '.postgresql');
  const file = path ?? join(usualFolder, usualName);
  if (existsSync(file)) return readFileSync(file);
  if (path) throw new InvalidInput(`The TLS file ${path} does not exist. Correct its path.`);
  return undefined;
}

/** The ways to connect under libpq's `sslmode`, in the order to try them. `false` is without TLS. */
export function listTlsAttempts({ host, address }: Endpoint, keywords: Keywords): (ConnectionOptions | false)[] {
  const usesSystemRoots = keywords.sslrootcert === 'system';
  const { sslmode = usesSystemRoots ? 'verify-full' : 'prefer' } = keywords;
  if (sslmode === 'disable' || address.startsWith('/')) return [false];
  if (usesSystemRoots && sslmode !== 'verify-full')
    throw new InvalidInput('sslrootcert=system needs sslmode=verify-full.');
  const ca = usesSystemRoots ? undefined : readTlsFile(keywords.sslrootcert, 'root.crt');
  if (sslmode.startsWith('verify') && !ca && !usesSystemRoots) {
    throw new InvalidInput(`sslmode=${sslmode} needs a root certificate. Set sslrootcert to its file, or to "system".`);
  }
  const tls: ConnectionOptions = {
    ca,
    cert: readTlsFile(keywords.sslcert, 'postgresql.crt'),
    key: readTlsFile(keywords.sslkey, 'postgresql.key'),
    crl: readTlsFile(keywords.sslcrl, 'root.crl'),
    passphrase: keywords.sslpassword,
    minVersion: keywords.ssl_min_protocol_version as SecureVersion | undefined,
    rejectUnauthorized: Boolean(ca) || usesSystemRoots,
    checkServerIdentity: (_address, certificate) =>
      sslmode === 'verify-full' ? checkServerIdentity(host, certificate) : undefined,
  };
  if (sslmode === 'allow') return [false, tls];
  return sslmode === 'prefer' ? [tls, false] : [tls];
}
