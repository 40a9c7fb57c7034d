import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchDir } from './scratch.ts';

export const WORKSPACE: string = join(import.meta.dirname, '../../..');
export const TOKEN = 'full-scope-test-token';
export const READ_TOKEN = 'read-scope-test-token';

const INHERITED = ['PATH', 'SystemRoot', 'TEMP', 'TMPDIR'];

/** An HTTP server would outlive a script that fails. */
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill()));

/** A Node program to start. */
export interface Launch {
  bin: string;
  args?: string[];
  env?: Record<string, string>;
  nodeArgs?: string[];
  cwd?: string;
}

/** The built command of a workspace package, such as `binOf('packages/postgres')`. */
export function binOf(folder: string): string {
  return join(WORKSPACE, folder, 'dist/main.cjs');
}

/** An environment with none of the developer's credentials, no browser, and a home and state folder of its own. */
export function isolatedEnv(env: Record<string, string> = {}): Record<string, string> {
  const home = scratchDir();
  const inherited = Object.fromEntries(
    INHERITED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
  return {
    ...inherited,
    HOME: home,
    USERPROFILE: home,
    BROWSER: 'none',
    PLUGBOARD_STATE_DIR: join(home, 'state'),
    ...env,
  };
}

/** Ends the child if this process exits first. */
export function track<Child extends ChildProcess>(child: Child): Child {
  running.add(child);
  return child.on('exit', () => running.delete(child));
}

export function launch({ bin, args = [], env, nodeArgs = [], cwd }: Launch) {
  return track(spawn(process.execPath, [...nodeArgs, bin, ...args], { env: isolatedEnv(env), cwd }));
}

/** Runs a command to its end. */
export async function run(
  command: Launch,
  input = '',
): Promise<{ code: number | null; stdout: string; stderr: string }> {
  const child = launch(command);
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

export interface HttpServer {
  url: string;
  child: ChildProcess;
  stderr(): string;
  stop(): Promise<void>;
}

/** Starts a server on a free loopback port, with `TOKEN` and `READ_TOKEN`. */
export async function startHttp(server: Launch): Promise<HttpServer> {
  const env = { PLUGBOARD_TOKEN: TOKEN, PLUGBOARD_READ_TOKEN: READ_TOKEN, ...server.env };
  const child = launch({ ...server, env, args: ['--http', '0', ...(server.args ?? [])] });
  let stderr = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      stderr += chunk;
      const found = /listening on (\S+)\n/.exec(stderr)?.[1];
      if (found) resolve(found);
    });
    child.on('close', () => reject(new Error(`The server exited: ${stderr}`)));
  });
  return { url, child, stderr: () => stderr, stop: () => stop(child) };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Retries until `attempt` stops throwing, as when a service is starting. */
export async function eventually<Result>(attempt: () => Promise<Result>, timeoutMs = 30_000): Promise<Result> {
  for (const deadline = Date.now() + timeoutMs; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
