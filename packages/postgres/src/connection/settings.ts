import { existsSync, readFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { didYouMean, InvalidInput } from '@plugboard/core';
import type { Keywords } from './keywords.ts';

const VARIABLES: Record<string, string> = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  service: 'PGSERVICE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  channel_binding: 'PGCHANNELBINDING',
  gssencmode: 'PGGSSENCMODE',
  require_auth: 'PGREQUIREAUTH',
  requirepeer: 'PGREQUIREPEER',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslcrl: 'PGSSLCRL',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
};

/** These change nothing that a user of this server could see. */
const IGNORED =
  /^(keepalives\w*|tcp_user_timeout|client_encoding|fallback_application_name|sslcompression|sslsni|load_balance_hosts)$/;

const CHOICES: Record<string, string[]> = {
  sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'],
  channel_binding: ['disable', 'prefer', 'require'],
  gssencmode: ['disable', 'prefer'],
  target_session_attrs: ['any', 'read-write', 'read-only', 'primary', 'standby', 'prefer-standby'],
  require_auth: [],
  requirepeer: [],
};

const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

/** One server to try. `host` is a name, or the folder of a socket; `address` is where to find it. */
export interface Endpoint {
  host: string;
  address: string;
  port: number;
}

export interface Settings {
  endpoints: Endpoint[];
  user: string;
  database: string;
  keywords: Keywords;
}

function readService(service: string): Keywords {
  const { PGSERVICEFILE, PGSYSCONFDIR } = process.env;
  const own = PGSERVICEFILE ?? join(homedir(), '.pg_service.conf');
  for (const file of [own, join(PGSYSCONFDIR ?? '/etc/postgresql-common', 'pg_service.conf')].filter(existsSync)) {
    const sections = readFileSync(file, 'utf8').split(/^\s*\[/m);
    const section = sections.find((text) => text.startsWith(`${service}]`));
    if (section) return Object.fromEntries([...section.matchAll(/^\s*(\w+)=(.*?)\s*$/gm)].map((line) => line.slice(1)));
  }
  throw new InvalidInput(`The service "${service}" is not defined. Add it to ${own}.`);
}

function validate(keywords: Keywords): void {
  for (const [key, value] of Object.entries(keywords)) {
    if (!Object.hasOwn(VARIABLES, key) && key !== 'sslpassword' && !IGNORED.test(key)) {
      throw new InvalidInput(
        `Unknown connection parameter "${key}". Remove it.${didYouMean(key, Object.keys(VARIABLES))}`,
      );
    }
    if (key === 'connect_timeout' && !/^\d+$/.test(value)) {
      throw new InvalidInput('connect_timeout must be a whole number of seconds.');
    }
    const choices = CHOICES[key];
    if (choices && !choices.includes(value)) {
      const remedy = choices.length > 0 ? `Use one of: ${choices.join(', ')}.` : 'Remove it.';
      throw new InvalidInput(`${key}=${value} is not supported. ${remedy}`);
    }
  }
}

function listEndpoints({ host = '', hostaddr = '', port = '' }: Keywords): Endpoint[] {
  const [hosts, addresses, ports] = [host.split(','), hostaddr.split(','), port.split(',')];
  return (host ? hosts : addresses).map((name, index) => {
    const given = ports[ports.length > 1 ? index : 0] || '5432';
    if (!/^\d+$/.test(given) || Number(given) > 65_535)
      throw new InvalidInput('The port must be a number up to 65535.');
    const chosen = name || (SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${given}`)) ?? 'localhost');
    return { host: chosen, address: addresses[index] || chosen, port: Number(given) };
  });
}

/** What is given comes first, then the service file, then the PG* variables. */
export function resolveSettings(given: Keywords, environment: NodeJS.ProcessEnv): Settings {
  const inherited: Keywords = Object.fromEntries(
    Object.entries(VARIABLES).flatMap(([key, variable]) =>
      environment[variable] ? [[key, environment[variable]]] : [],
    ),
  );
  const service = given.service ?? inherited.service;
  const keywords = { ...inherited, ...(service && readService(service)), ...given } as Keywords;
  validate(keywords);
  const user = keywords.user ?? userInfo().username;
  return { endpoints: listEndpoints(keywords), user, database: keywords.dbname ?? user, keywords };
}
