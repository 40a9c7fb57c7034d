import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { binOf, connect, scratchDir } from '@plugboard/testkit';
import { afterAll, beforeAll } from 'vitest';

const require = createRequire(import.meta.url);

export const bin = binOf('packages/filesystem');
export const officialBin = require.resolve('@modelcontextprotocol/server-filesystem/dist/index.js');
export const isPosix = process.platform !== 'win32';
export const isLinux = process.platform === 'linux';
export const isRoot = process.getuid?.() === 0;
export const SEED = 20_270_102;

/** Whether /dev/shm is a second filesystem to move files to. */
export const hasSecondFilesystem =
  isLinux && statSync('/dev/shm', { throwIfNoEntry: false })?.dev !== statSync(scratchDir()).dev;

/** One server for a file's tests, on a folder that holds `files`. */
export function serving(files = {}, { args = [], ...options } = {}) {
  const root = scratchDir(files);
  const fs = { root, at: (...names) => join(root, ...names), read: (name) => readFileSync(join(root, name), 'utf8') };
  beforeAll(
    async () => void Object.assign(fs, await connect({ bin, args: [root, ...args], approve: true, ...options })),
  );
  afterAll(() => fs.close());
  return fs;
}

/** A server for one test. */
export async function withServer(options, use) {
  const server = await connect({ bin, ...options });
  try {
    return await use(server);
  } finally {
    await server.close();
  }
}

/** Node arguments that run some code in the server's process before it starts. */
export function preloading(code) {
  return ['--require', join(scratchDir({ 'preload.cjs': code }), 'preload.cjs')];
}

/** Root passes every permission check, so the server gives root up once its code is loaded. */
export function unprivileged() {
  const dropping = `
    const { readdirSync } = require('node:fs');
    const dist = require('node:path').dirname(process.argv[1]);
    setImmediate(() => {
      for (const name of readdirSync(dist)) if (/^(changes|walk|search)-/.test(name)) require(dist + '/' + name);
      process.setgid(65534);
      process.setuid(65534);
    });`;
  return isRoot ? preloading(dropping) : [];
}

/** Everything about a tree that an undo must bring back. */
export function snapshot(path) {
  const stats = lstatSync(path);
  const common = { name: basename(path), mode: stats.mode, uid: stats.uid };
  if (stats.isSymbolicLink()) return { ...common, target: readlinkSync(path) };
  if (stats.isFile()) return { ...common, bytes: readFileSync(path, 'latin1') };
  return {
    ...common,
    children: readdirSync(path)
      .sort()
      .map((name) => snapshot(join(path, name))),
  };
}

export const numbered = (lines) => Array.from({ length: lines }, (_, index) => `line ${index + 1}\n`).join('');
export const edit = (path, oldText, newText) => ({ path, edits: [{ oldText, newText }] });
