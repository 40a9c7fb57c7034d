import type { ConnectionOptions } from 'node:tls';
import { codeOf, Failure, messageOf, Unavailable } from '@plugboard/core';
import './navigator.ts';
import pg from 'pg';
import pgpass from 'pgpass';
import type { Endpoint, Settings } from './settings.ts';
import { tlsAttempts } from './tls.ts';

const OLDEST_VERSION = 140_000;
const CONNECT_SECONDS = 10;
const NO_TLS = 'The server does not support SSL connections';

/** pg's client, with the fields that its types leave out. */
export type Client = pg.Client & { processID: number; secretKey: number; saslSession?: { mechanism: string } | null };

export interface Login {
  client: Client;
  endpoint: Endpoint;
  /** False behind a pooler, which gives its clients process IDs of its own making. */
  ownsSession: boolean;
}

type Conceal = (secret: string) => void;

async function passwordFor({ host, port }: Endpoint, settings: Settings, conceal: Conceal): Promise<string> {
  const { user, database, keywords } = settings;
  if (keywords.passfile) process.env.PGPASSFILE = keywords.passfile;
  const saved = (name: string): Promise<string | undefined> =>
    new Promise((resolve) => pgpass({ host: name, port, database, user }, resolve));
  const password =
    keywords.password ?? (await saved(host)) ?? (host.startsWith('/') ? await saved('localhost') : undefined);
  if (!password) throw new Error('the server wants a password; give it in the URL, PGPASSWORD or ~/.pgpass');
  conceal(password);
  return password;
}

async function authenticate(
  endpoint: Endpoint,
  ssl: ConnectionOptions | false,
  settings: Settings,
  conceal: Conceal,
): Promise<Client> {
  const {
    options,
    application_name = 'plugboard',
    connect_timeout,
    channel_binding,
    sslnegotiation,
  } = settings.keywords;
  const client = new pg.Client({
    host: endpoint.address,
    port: endpoint.port,
    user: settings.user,
    database: settings.database,
    password: () => passwordFor(endpoint, settings, conceal),
    ssl,
    options,
    application_name,
    keepAlive: true,
    connectionTimeoutMillis: Number(connect_timeout ?? CONNECT_SECONDS) * 1000,
    enableChannelBinding: Boolean(ssl) && channel_binding !== 'disable',
    sslnegotiation,
  } as pg.ClientConfig) as Client;
  // The socket's `close` reports every failure that matters.
  client.on('error', () => {});
  if (channel_binding === 'require') requireChannelBinding(client);
  await client.connect().catch((error: unknown) => {
    client.connection.stream.destroy();
    throw error;
  });
  return client;
}

/** Hangs up before pg answers any weaker request, so that the password is not sent. */
function requireChannelBinding(client: Client): void {
  const { connection } = client;
  let isBound = false;
  const insist = (): void => {
    if (!isBound) connection.stream.destroy(new Error('channel_binding=require, but the server did not use it'));
    if (!isBound) connection.removeAllListeners('readyForQuery');
  };
  connection.on('authenticationSASLContinue', () => {
    if (client.saslSession?.mechanism !== 'SCRAM-SHA-256-PLUS') insist();
  });
  connection.on('authenticationSASLFinal', () => (isBound = true));
  for (const event of ['CleartextPassword', 'MD5Password', 'Ok']) connection.on(`authentication${event}`, insist);
}

async function negotiate(endpoint: Endpoint, settings: Settings, conceal: Conceal): Promise<Client> {
  let failure: unknown;
  for (const ssl of tlsAttempts(endpoint, settings.keywords)) {
    try {
      return await authenticate(endpoint, ssl, settings, conceal);
    } catch (error) {
      if (!failure || messageOf(failure) === NO_TLS) failure = error;
      if (/^E(CONNREFUSED|NOTFOUND|AI_AGAIN|HOSTUNREACH)$|^timeout/.test(codeOf(error) ?? messageOf(error))) break;
    }
  }
  throw failure;
}

async function loginAt(endpoint: Endpoint, wanted: string, settings: Settings, conceal: Conceal): Promise<Login> {
  const client = await negotiate(endpoint, settings, conceal);
  try {
    const { rows } =
      await client.query(`select pg_catalog.pg_backend_pid() as pid, pg_catalog.pg_is_in_recovery() as standby,
      pg_catalog.current_setting('transaction_read_only')::boolean as "readOnly",
      pg_catalog.current_setting('server_version_num')::integer as version`);
    const [{ pid, standby, readOnly, version }] = rows;
    if (version < OLDEST_VERSION) throw new Error('this server needs PostgreSQL 14 or later');
    const is: Record<string, boolean> = { standby, primary: !standby, 'read-only': readOnly, 'read-write': !readOnly };
    if (is[wanted] === false) throw new Error(`it is not ${wanted}, as target_session_attrs asks`);
    if (process.env.PGTZ) await client.query(`set timezone to ${client.escapeLiteral(process.env.PGTZ)}`);
    return { client, endpoint, ownsSession: pid === client.processID };
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
}

/** Logs in at the first of the endpoints that will do. */
export async function login(settings: Settings, conceal: Conceal): Promise<Login> {
  const { target_session_attrs: target = 'any' } = settings.keywords;
  const failures = new Map<string, string>();
  for (const wanted of target === 'prefer-standby' ? ['standby', 'any'] : [target]) {
    for (const endpoint of settings.endpoints) {
      try {
        return await loginAt(endpoint, wanted, settings, conceal);
      } catch (error) {
        if (error instanceof Failure) throw error;
        failures.set(`${endpoint.host}:${endpoint.port}`, messageOf(error) || (codeOf(error) ?? ''));
      }
    }
  }
  const causes = [...failures].map(([address, cause]) => `${address} (${cause})`).join(' or ');
  throw new Unavailable(`Cannot connect to PostgreSQL at ${causes}. Check that it is running and the login is right.`);
}
