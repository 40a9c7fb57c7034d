import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { binOf, findProgram, isolatedEnv, run, scratchDir } from '@plugboard/testkit';
import { readEntries } from '../src/config/servers.ts';
import { trustEntries } from '../src/config/trust.ts';

/** `onTerminal` needs util-linux's script(1). */
export const HAS_SCRIPT = process.platform === 'linux' && findProgram('script') !== undefined;

export const ORDERS = { command: process.execPath, args: [binOf('apps/orders')] };

/** Someone else's server, written without an SDK. */
export const PLAIN = {
  command: process.execPath,
  args: [fileURLToPath(new URL('./plain-server.mjs', import.meta.url))],
};

/** A folder to run the CLI in, which is also its home. */
export function project(files = {}, servers, { isTrusted = true } = {}) {
  const cwd = scratchDir({ ...files, ...(servers && { '.mcp.json': JSON.stringify({ mcpServers: servers }) }) });
  const own = { HOME: cwd, USERPROFILE: cwd, PLUGBOARD_STATE_DIR: `${cwd}/state` };
  const configs = [...Object.keys(files), '.mcp.json'].filter((name) => /\.(?:jsonc?|toml)$/.test(name));
  for (const path of isTrusted ? configs.map((name) => join(cwd, name)) : []) {
    try {
      trustEntries(path, readEntries(path), own.PLUGBOARD_STATE_DIR);
    } catch {
      // Some tests have no config, or a malformed one.
    }
  }
  return {
    cwd,
    cli: (args, env) => run({ bin: binOf('apps/cli'), args, cwd, env: { ...own, ...env } }),
    /** Runs it on a real terminal, through script(1), typing each answer when its question appears. */
    async onTerminal(args, answers, env) {
      const line = [process.execPath, binOf('apps/cli'), ...args].map((arg) => `'${arg}'`).join(' ');
      const child = spawn('script', ['-qec', line, '/dev/null'], { cwd, env: isolatedEnv({ ...own, ...env }) });
      let screen = '';
      child.stdout.on('data', (chunk) => {
        screen += chunk;
        if (/(?:\[y\/N\]|:) $/.test(screen)) child.stdin.write(`${answers.shift()}\n`);
      });
      const [code] = await once(child, 'close');
      return { code, screen };
    },
  };
}
