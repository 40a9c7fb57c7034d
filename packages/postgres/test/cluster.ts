// Real PostgreSQL servers for tests, the conformance session and the benchmark.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chownSync, existsSync, realpathSync } from 'node:fs';
import { symlink } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, freePort, scratchDir } from '@plugboard/testkit';
import pg from 'pg';

export const PASSWORD = 'cluster-test-password';
const IMAGE = 'postgres:18';
const OPTIONS = ['fsync=off', 'shared_preload_libraries=pg_stat_statements', 'autovacuum=off'];

export interface Cluster {
  port: number;
  url(database?: string, login?: string): string;
  /** Runs SQL as the superuser, and gives the last statement's rows as PostgreSQL's text. */
  sql(text: string, database?: string): Promise<(string | null)[][]>;
  connect(database?: string, login?: string): Promise<pg.Client>;
  stop(): Promise<unknown>;
}

export interface LocalCluster extends Cluster {
  /** The data folder, which also holds the socket. */
  folder: string;
  restart(): Promise<unknown>;
}

function findBinDirs(): string[] {
  if (process.env.POSTGRES_BINDIRS !== undefined) return process.env.POSTGRES_BINDIRS.split(delimiter).filter(Boolean);
  const pgConfig = findProgram('pg_config');
  const folder = pgConfig && spawnSync(pgConfig, ['--bindir'], { encoding: 'utf8' }).stdout.trim();
  return folder && existsSync(join(folder, 'initdb')) ? [folder] : [];
}

/** The installations that POSTGRES_BINDIRS lists, or else the one that pg_config knows. */
export const BIN_DIRS: string[] = findBinDirs();

const isRoot = process.getuid?.() === 0;

/** PostgreSQL and PgBouncer refuse to run as root. */
export function serverFolder(files: Record<string, string> = {}): string {
  const folder = scratchDir(files);
  if (isRoot) {
    const uid = Number(execFileSync('id', ['-u', 'postgres'], { encoding: 'utf8' }));
    for (const name of ['.', ...Object.keys(files)]) chownSync(join(folder, name), uid, -1);
  }
  return folder;
}

export function runUnprivileged(program: string, args: string[], cwd: string): Promise<unknown> {
  const [command = '', ...rest] = [
    ...(isRoot ? [findProgram('runuser') ?? 'runuser', '-u', 'postgres', '--'] : []),
    program,
    ...args,
  ];
  return promisify(execFile)(command, rest, { cwd });
}

export function clusterAt(port: number, stop: Cluster['stop'] = async () => {}): Cluster {
  const url: Cluster['url'] = (database = 'postgres', login = 'postgres') =>
    `postgres://${login}:${PASSWORD}@127.0.0.1:${port}/${database}`;
  const connect: Cluster['connect'] = async (database, login) => {
    const types = { getTypeParser: () => (text: string) => text };
    const client = new pg.Client({ connectionString: url(database, login), ssl: false, types } as pg.ClientConfig);
    await client.on('error', () => {}).connect();
    return client;
  };
  const sql: Cluster['sql'] = async (text, database) => {
    const client = await connect(database);
    const results = await client.query({ text, rowMode: 'array' }).finally(() => client.end());
    return [results].flat().at(-1)?.rows ?? [];
  };
  return { port, url, connect, sql, stop };
}

/** A new data folder. initdb is slow, so a test run shares one for each installation, and servers use copies. */
async function blankFolder(binDir: string): Promise<string> {
  const root = process.env.PLUGBOARD_SCRATCH;
  const shared = root && join(root, `initdb-${encodeURIComponent(binDir)}`);
  if (shared && existsSync(shared)) return realpathSync(shared);
  const home = serverFolder({ password: PASSWORD });
  const args = '-D data -U postgres -A scram-sha-256 --pwfile=password -E UTF8 --locale=C --no-sync';
  await runUnprivileged(join(binDir, 'initdb'), args.split(' '), home);
  // Another worker may have got there first.
  if (shared) await symlink(join(home, 'data'), shared).catch(() => {});
  return join(home, 'data');
}

export async function startLocal(binDir: string): Promise<LocalCluster> {
  const home = serverFolder();
  const folder = join(home, 'data');
  await runUnprivileged('cp', ['-Rp', await blankFolder(binDir), folder], home);
  const port = await freePort();
  const run = (program: string, ...args: string[]) =>
    runUnprivileged(join(binDir, program), ['-D', folder, ...args], home);
  const settings = [
    ...OPTIONS,
    `port=${port}`,
    `listen_addresses='127.0.0.1'`,
    `unix_socket_directories='${folder}'`,
    `timezone='UTC'`,
  ];
  appendFileSync(join(folder, 'postgresql.conf'), `${settings.join('\n')}\n`);
  const control = (...args: string[]) => run('pg_ctl', '-w', '-l', 'log', ...args);
  await control('start');
  return {
    ...clusterAt(port, () => control('-m', 'immediate', 'stop')),
    folder,
    restart: () => control('-m', 'fast', 'restart'),
  };
}

async function startContainer(): Promise<Cluster> {
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer(IMAGE)
    .withUsername('postgres')
    .withPassword(PASSWORD)
    .withDatabase('postgres')
    .withCommand(['postgres', ...OPTIONS.flatMap((option) => ['-c', option])])
    .start();
  return clusterAt(container.getPort(), () => container.stop());
}

function dockerAnswers(): boolean {
  const docker = findProgram('docker');
  return Boolean(docker) && spawnSync(docker as string, ['info'], { timeout: 10_000 }).status === 0;
}

/** The ways to start a real server: those that POSTGRES_BINDIRS lists, else a container, else the local initdb. */
export function realServers(): { label: string; start(): Promise<Cluster> }[] {
  if (process.env.POSTGRES_BINDIRS === undefined && dockerAnswers()) return [{ label: IMAGE, start: startContainer }];
  return BIN_DIRS.map((binDir) => ({ label: versionOf(binDir), start: () => startLocal(binDir) }));
}

export function versionOf(binDir: string): string {
  return `PostgreSQL ${/\d+/.exec(execFileSync(join(binDir, 'initdb'), ['--version'], { encoding: 'utf8' }))?.[0]}`;
}
