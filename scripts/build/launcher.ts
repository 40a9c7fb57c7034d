// The bin of every package. It loads the bundle through V8's code cache, which Node 20 does not do by itself.
// The cache sits beside the bundle, so only someone who could change the code can change it.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

declare const BUNDLE_ENTRY: string;

const SAVE_AFTER_MS = 3000;
const WORTHWHILE_GROWTH = 1.1;

const cacheFolder = join(import.meta.dirname, '.cache', `${process.version}-${process.arch}`);
const savers: (() => void)[] = [];

/** The cache only saves time: a missing file or a read-only install is no error. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function loadCached(module: NodeJS.Module, filename: string): void {
  // A chunk's name holds a hash of its content, so a cache is never stale.
  const cacheFile = join(cacheFolder, `${basename(filename)}.bin`);
  const cachedData = attempt(() => readFileSync(cacheFile));
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  let savedBytes = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  const save = (): void => {
    // Only functions that have run are in it, so a fuller run replaces what `--help` left.
    const data = script.createCachedData();
    if (data.length < savedBytes * WORTHWHILE_GROWTH) return;
    savedBytes = data.length;
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(`${cacheFile}.${process.pid}`, data, { flush: true });
    renameSync(`${cacheFile}.${process.pid}`, cacheFile);
  };
  savers.push(save);
  if (savedBytes === 0) setTimeout(() => attempt(save), SAVE_AFTER_MS).unref();
  script.runInThisContext()(module.exports, createRequire(filename), module, filename, dirname(filename));
}

const load = createRequire(import.meta.filename);
const loadPlain = load.extensions['.js'];
load.extensions['.cjs'] = (module, filename) =>
  dirname(filename) === import.meta.dirname ? loadCached(module, filename) : loadPlain(module, filename);
process.on('exit', () => savers.forEach(attempt));
load(`./${BUNDLE_ENTRY}`);
