import { type ChildProcess, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { CannotRun, type StdioTarget } from '../config.ts';
import { createDecoder } from './decoder.ts';
import type { Receiver, Wire } from './wire.ts';

const EXIT_MS = 5000;
const CHILDREN_MS = 1000;
const STDERR_KEPT = 600;
const isWindows = process.platform === 'win32';

/** The server leads a process group of its own, so this reaches all that it started. False if none is left. */
function signalGroup({ pid }: ChildProcess, signal: 'SIGKILL' | 0): boolean {
  if (isWindows) return signal !== 0 && spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']).status === 0;
  try {
    return process.kill(-(pid as number), signal);
  } catch {
    return false;
  }
}

async function within(ms: number, condition: () => boolean): Promise<boolean> {
  for (const deadline = Date.now() + ms; !condition(); await sleep(10)) if (Date.now() > deadline) return false;
  return true;
}

export async function openStdio(
  { command: [program = '', ...args], env }: StdioTarget,
  receiver: Receiver,
): Promise<Wire> {
  // A server that asks a person in a browser must not open one on every run.
  const child = spawn(program, args, { env: { ...(env ?? process.env), BROWSER: 'none' }, detached: !isWindows });
  await once(child, 'spawn').catch((error: Error) => {
    throw new CannotRun(`Cannot start ${program}: ${error.message}. Give a command that runs from this folder.`);
  });
  const kill = (): void => void signalGroup(child, 'SIGKILL');
  process.on('exit', kill);

  let line = '';
  let stderr = '';
  child.stdin?.on('error', () => {});
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
  const decode = createDecoder(receiver);
  child.stdout?.on('data', (chunk: Buffer) => {
    if (!receiver.admit(chunk.length)) return kill();
    const [first = '', ...others] = decode(chunk).split('\n');
    line += first;
    for (const next of others) {
      receiver.text(line);
      line = next;
    }
  });
  child.stdout?.on('end', () => line && receiver.text(line));
  child.on('exit', async (code, signal) => {
    // Its last output may still be in the pipes.
    await sleep(50);
    receiver.lost(
      `The server exited with ${signal ?? `code ${code}`}.${stderr ? ` Its stderr ended: ${stderr.length === STDERR_KEPT ? '…' : ''}${stderr.trim()}` : ''}`,
    );
  });

  return {
    send: async ({ text }) => void child.stdin?.write(`${text}\n`),
    async close() {
      child.stdin?.end();
      const exited = await within(EXIT_MS, () => child.exitCode !== null || child.signalCode !== null);
      const leftChildren = exited && !(await within(CHILDREN_MS, () => !signalGroup(child, 0)));
      kill();
      process.off('exit', kill);
      child.stdout?.destroy();
      child.stderr?.destroy();
      return { exited, leftChildren };
    },
  };
}
