import { lstatSync, mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { binOf, connect, scratchDir } from '@plugboard/testkit';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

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

/** A folder on the second filesystem, for one test. */
export function farDir() {
  const folder = mkdtempSync('/dev/shm/plugboard-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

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

/** Several servers for one test. */
export function withServers(launches, use, started = []) {
  if (started.length === launches.length) return use(started);
  return withServer(launches[started.length], (server) => withServers(launches, use, [...started, server]));
}

/** Node arguments that run some code in the server's process before it starts. */
export function preloading(code) {
  return ['--require', join(scratchDir({ 'preload.cjs': code }), 'preload.cjs')];
}

/** Runs `code`, as another program might, right after the first `fs[call]` whose arguments match. */
export function interfering(call, pattern, code) {
  return preloading(`
    const fs = require('node:fs');
    const real = fs.${call};
    fs.${call} = (...given) => {
      const result = real(...given);
      if (!${pattern}.test(given.filter((one) => typeof one === 'string').join(' '))) return result;
      fs.${call} = real;
      ${code};
      return result;
    };`);
}

/** Runs `code` between a change's plan and its first step. */
export const afterPlanning = (code) => interfering('writeFileSync', /unfinished.*\.json/, code);

/** The id at the start of a line of list_changes, or the one that a reply offers. */
export const findId = (text) => /(?:^|"id":")([0-9a-f]{10})\b/.exec(text)?.[1];

/** The text of every file at or under a path, by relative path. */
export function readTree(top) {
  const names = readdirSync(top, { recursive: true }).filter((name) => lstatSync(join(top, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(top, name), 'utf8')]));
}

/** Root passes every permission check, so the server gives root up once its code is loaded. */
export function unprivileged() {
  const dropping = `
    const { readdirSync } = require('node:fs');
    const dist = require('node:path').dirname(process.argv[1]);
    setImmediate(() => {
      for (const name of readdirSync(dist)) if (/-.*\\.cjs$/.test(name)) require(dist + '/' + name);
      require(require.resolve('fs-native-extensions', { paths: [dist] }));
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
