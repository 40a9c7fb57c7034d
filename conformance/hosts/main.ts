// Installs the real hosts outside the lockfile, then runs their tests in a network namespace that has only loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { digest } from '@plugboard/core';
import { findProgram } from '@plugboard/testkit';
import { ADAPTERS } from './adapters/index.ts';
import { HOSTS_FOLDER, HOSTS_NODE } from './installed.ts';

const missing = ['unshare', 'ip', 'ps', 'tmux', 'chromium'].filter((program) => !findProgram(program));
if (!process.env.NODE_24 && !process.version.startsWith('v24')) missing.push('NODE_24 (the path of that Node)');
if (missing.length > 0) {
  console.error(`The real hosts run on Linux, and need: ${missing.join(', ')}.`);
  process.exit(2);
}

const packages = ADAPTERS.map((adapter) => adapter.package);
const installedMark = join(HOSTS_FOLDER, `installed-${digest(packages.join(' '))}`);
if (!existsSync(installedMark)) {
  const env = { ...process.env, PATH: `${dirname(HOSTS_NODE)}${delimiter}${process.env.PATH}` };
  execFileSync('npm', ['install', '--prefix', HOSTS_FOLDER, ...packages], { env, stdio: 'inherit' });
  writeFileSync(installedMark, '');
}

const namespace = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
const inside = `"${findProgram('ip')}" link set lo up && exec "$@"`;
const vitest = ['vitest', 'run', '--config', join(import.meta.dirname, 'vitest.config.ts'), ...process.argv.slice(2)];
process.exitCode =
  spawnSync('unshare', [...namespace, 'sh', '-c', inside, 'sh', ...vitest], { stdio: 'inherit' }).status ?? 1;
