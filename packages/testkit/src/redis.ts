import { type ChildProcess, spawn } from 'node:child_process';
import { on } from 'node:events';
import { freePort, stop, track } from './processes.ts';
import { scratchDir } from './scratch.ts';
import { findProgram } from './surroundings.ts';

export const REDIS: string | undefined = findProgram('redis-server') ?? findProgram('valkey-server');

export interface RedisServer {
  url: string;
  port: number;
  child: ChildProcess;
  stop(): Promise<void>;
}

/** A real, empty Redis on loopback. */
export async function startRedis(options: { port?: number; args?: string[] } = {}): Promise<RedisServer> {
  const port = options.port ?? (await freePort());
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...(options.args ?? [])];
  const child = track(spawn(REDIS ?? 'redis-server', args, { cwd: scratchDir() }));
  let printed = '';
  for await (const [chunk] of on(child.stdout, 'data', { signal: AbortSignal.timeout(30_000) })) {
    printed += chunk;
    if (printed.includes('Ready to accept')) break;
  }
  return { url: `redis://127.0.0.1:${port}`, port, child, stop: () => stop(child, 'SIGKILL') };
}
