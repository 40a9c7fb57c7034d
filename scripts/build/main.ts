// Builds the package in the current folder. Its `dependencies` are installed beside it; all else is bundled.
//   src/main.ts           → dist/main.cjs, the bin, with lazy chunks
//   src/**/NAME.worker.ts → dist/NAME.worker.cjs
//   src/index.ts          → dist/index.js and its types, for a library
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type BuildOptions, type OutputChunk } from 'rolldown';
import { collectLicences } from './licences.ts';

const { dependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
/** V8 keeps a bundle's source in memory, at two bytes a character unless it is ASCII. Stack traces keep their names. */
const COMPACT = { charset: 'ascii', minify: { compress: false, mangle: { keepNames: true } } } as const;
const bundledModules: string[] = [];

async function bundle(options: BuildOptions): Promise<OutputChunk> {
  const { output } = await build({
    platform: 'node',
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: { alias: { '@modelcontextprotocol/server/_shims': join(import.meta.dirname, 'sdk-shims.ts') } },
    ...options,
    output: {
      dir: 'dist',
      format: 'cjs',
      dynamicImportInCjs: false,
      chunkFileNames: '[name]-[hash].cjs',
      comments: false,
      ...options.output,
    },
  });
  bundledModules.push(...output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])));
  return output[0];
}

async function buildBin(): Promise<void> {
  const entry = await bundle({ input: 'src/main.ts', output: { entryFileNames: 'app-[hash].cjs', ...COMPACT } });
  await bundle({
    input: join(import.meta.dirname, 'launcher.ts'),
    transform: { define: { BUNDLE_ENTRY: JSON.stringify(entry.fileName) } },
    output: { entryFileNames: 'main.cjs', banner: '#!/usr/bin/env node' },
  });
  chmodSync('dist/main.cjs', 0o755);
}

async function buildLibrary(): Promise<void> {
  await bundle({
    input: 'src/index.ts',
    output: { format: 'esm', entryFileNames: 'index.js', chunkFileNames: '[name]-[hash].js' },
  });
  execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
}

rmSync('dist', { recursive: true, force: true });
if (existsSync('src/main.ts')) await buildBin();
if (existsSync('src/index.ts')) await buildLibrary();
for (const file of readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.worker.ts'),
)) {
  await bundle({ input: join('src', file), output: { entryFileNames: `${basename(file, '.ts')}.cjs` } });
}
if (bundledModules.some((id) => id.includes('node_modules')))
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', collectLicences(bundledModules));
