// Connection strings as libpq reads them. pg's own reader knows neither host lists nor key=value strings.
import { InvalidInput } from '@plugboard/core';
import type { Keywords } from './keywords.ts';
import { translateToLibpq, unwrapUrl } from './pasted.ts';

const URL_PARTS = /^postgres:\/\/(?:([^/@:]*)(?::([^/]*))?@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[([^\]]*)\]|([^:]*))(?::(\d*))?$/;
const PAIR = /\s*([a-z_]+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|((?:[^\s'\\]|\\.)(?:[^\s\\]|\\.)*)|$)\s*/gy;

// It quotes nothing, since a password with a stray character in it could be in any part.
class MalformedString extends InvalidInput {
  constructor() {
    super(
      'The connection string is malformed. Write it as postgres://user@host:5432/database, and percent-encode any / ? @ or % in a password.',
    );
  }
}

function decode(part: string | undefined): string {
  try {
    return decodeURIComponent(part ?? '');
  } catch {
    throw new MalformedString();
  }
}

function readUrl(url: string): Keywords {
  const [, user, password, authority = '', dbname, query] = URL_PARTS.exec(url) ?? [];
  const addresses = authority.split(',').map((address) => HOST_AND_PORT.exec(address));
  if (addresses.includes(null) || dbname?.includes('@')) throw new MalformedString();
  const ports = addresses.map((address) => address?.[3] ?? '');
  const keywords: Keywords = {
    user: decode(user),
    password: decode(password),
    host: addresses.map((address) => decode(address?.[1] ?? address?.[2])).join(','),
    port: ports.some(Boolean) ? ports.join(',') : '',
    dbname: decode(dbname),
  };
  for (const pair of query?.split('&').filter(Boolean) ?? []) {
    const equals = pair.indexOf('=');
    if (equals === -1) throw new MalformedString();
    keywords[decode(pair.slice(0, equals))] = decode(pair.slice(equals + 1));
  }
  return translateToLibpq(keywords);
}

function readPairs(text: string): Keywords {
  const pairs = [...text.matchAll(PAIR)];
  if (pairs.map(([whole]) => whole).join('') !== text) throw new MalformedString();
  return Object.fromEntries(
    pairs.map(([, key, quoted, bare]) => [key, (quoted ?? bare ?? '').replace(/\\(.)/g, '$1')]),
  );
}

export function isConnectionString(text: string): boolean {
  return /^(postgres:\/\/|\w+\s*=)/.test(unwrapUrl(text));
}

/** The keywords that have a value. */
export function readConnectionString(text: string): Keywords {
  if (!isConnectionString(text)) throw new MalformedString();
  const url = unwrapUrl(text);
  const keywords = url.startsWith('postgres:') ? readUrl(url) : readPairs(text);
  return Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== ''));
}
