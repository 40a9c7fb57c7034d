// Logs in by libpq's rules, which pg does not follow: host lists, sslmode, channel_binding and target_session_attrs.
import type { ConnectionOptions } from 'node:tls';
import { codeOf, conceal, Failure, messageOf, Unavailable } from '@plugboard/core';
import pg from 'pg';
import pgpass from 'pgpass';
import { Session } from './session.ts';
import type { Endpoint, Settings } from './settings.ts';
import { listTlsAttempts } from './tls.ts';

const MAX_CONNECTIONS = 5;
const IDLE_MS = 5 * 60_000;
const CONNECT_SECONDS = 10;
const OLDEST_VERSION = 140_000;
const NO_TLS = 'The server does not support SSL connections';
const UNREACHABLE = /^E(CONNREFUSED|NOTFOUND|AI_AGAIN|HOSTUNREACH)$|^timeout/;

const SERVER_STATE = `select pg_catalog.pg_backend_pid() as pid, pg_catalog.pg_is_in_recovery() as standby,
  pg_catalog.current_setting('transaction_read_only')::boolean as "readOnly",
  pg_catalog.current_setting('server_version_num')::integer as version`;

/** The login worked, but this is not the server that is wanted. */
class WrongServer extends Error {}

async function findPassword({ host, port }: Endpoint, { user, database, keywords }: Settings): Promise<string> {
  if (keywords.passfile) process.env.PGPASSFILE = keywords.passfile;
  const lookUp = (name: string): Promise<string | undefined> =>
    new Promise((resolve) => pgpass({ host: name, port, database, user }, resolve));
  let password = keywords.password ?? (await lookUp(host));
  if (host.startsWith('/')) password ??= await lookUp('localhost');
  if (!password) throw new Error('the server wants a password; give it in the URL, PGPASSWORD or ~/.pgpass');
  conceal(password);
  return password;
}

function configureClient(endpoint: Endpoint, ssl: ConnectionOptions | false, settings: Settings): pg.ClientConfig {
  const { user, database, keywords } = settings;
  return {
    host: endpoint.address,
    port: endpoint.port,
    user,
    database,
    password: () => findPassword(endpoint, settings),
    ssl,
    options: keywords.options,
    application_name: keywords.application_name ?? 'plugboard',
    keepAlive: true,
    connectionTimeoutMillis: Number(keywords.connect_timeout ?? CONNECT_SECONDS) * 1000,
    enableChannelBinding: Boolean(ssl) && keywords.channel_binding !== 'disable',
    sslnegotiation: keywords.sslnegotiation,
  } as pg.ClientConfig;
}

/** Hangs up before pg answers any weaker request, so that the password is not sent. */
function requireChannelBinding(session: Session): void {
  const { connection } = session;
  let isBound = false;
  const refuseIfUnbound = (): void => {
    if (isBound) return;
    session.hangUp(new Error('channel_binding=require, but the server did not use it'));
    connection.removeAllListeners('readyForQuery');
  };
  connection.on('authenticationSASLContinue', () => {
    if (session.saslSession?.mechanism !== 'SCRAM-SHA-256-PLUS') refuseIfUnbound();
  });
  connection.on('authenticationSASLFinal', () => (isBound = true));
  for (const step of ['CleartextPassword', 'MD5Password', 'Ok'])
    connection.on(`authentication${step}`, refuseIfUnbound);
}

/** `target` is a value of target_session_attrs. */
async function setUpSession(session: Session, target: string): Promise<void> {
  const [{ pid, standby, readOnly, version }] = (await session.query(SERVER_STATE)).rows;
  if (version < OLDEST_VERSION) throw new WrongServer('this server needs PostgreSQL 14 or later');
  const is: Record<string, boolean> = { standby, primary: !standby, 'read-only': readOnly, 'read-write': !readOnly };
  if (is[target] === false) throw new WrongServer(`it is not ${target}, as target_session_attrs asks`);
  if (process.env.PGTZ) await session.query(`set timezone to ${session.escapeLiteral(process.env.PGTZ)}`);
  // A pooler gives its clients process IDs of its own making.
  if (pid === session.processID) session.prepared = new Set();
}

function createPool(config: pg.ClientConfig, target: string, { keywords }: Settings): pg.Pool {
  // The pool is not given the config, since it would apply the time for connecting to the wait for a turn too.
  class ConfiguredSession extends Session {
    constructor() {
      super(config);
      if (keywords.channel_binding === 'require') requireChannelBinding(this);
    }
  }
  const pool = new pg.Pool({
    Client: ConfiguredSession,
    onConnect: (session) => setUpSession(session as Session, target),
    max: MAX_CONNECTIONS,
    idleTimeoutMillis: IDLE_MS,
    allowExitOnIdle: true,
  });
  // It has already dropped the idle connection that failed.
  return pool.on('error', () => {});
}

async function tryEndpoint(endpoint: Endpoint, target: string, settings: Settings): Promise<pg.Pool> {
  let failure: unknown;
  for (const ssl of listTlsAttempts(endpoint, settings.keywords)) {
    const pool = createPool(configureClient(endpoint, ssl, settings), target, settings);
    try {
      (await pool.connect()).release();
      return pool;
    } catch (error) {
      if (error instanceof WrongServer) throw error;
      if (!failure || messageOf(failure) === NO_TLS) failure = error;
      if (UNREACHABLE.test(codeOf(error) ?? messageOf(error))) break;
    }
  }
  throw failure;
}

/** Gives a pool with one open connection, to the first of the endpoints that will do. */
export async function logIn(settings: Settings): Promise<pg.Pool> {
  const { target_session_attrs: wanted = 'any' } = settings.keywords;
  const failures = new Map<string, string>();
  for (const target of wanted === 'prefer-standby' ? ['standby', 'any'] : [wanted]) {
    for (const endpoint of settings.endpoints) {
      try {
        return await tryEndpoint(endpoint, target, settings);
      } catch (error) {
        if (error instanceof Failure) throw error;
        failures.set(`${endpoint.host}:${endpoint.port}`, messageOf(error) || (codeOf(error) ?? ''));
      }
    }
  }
  const causes = [...failures].map(([address, cause]) => `${address} (${cause})`).join(' or ');
  throw new Unavailable(`Cannot connect to PostgreSQL at ${causes}. Check that it is running and the login is right.`);
}
