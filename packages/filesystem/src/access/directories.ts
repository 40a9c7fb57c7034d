import { fileURLToPath } from 'node:url';
import { InvalidInput, log } from '@plugboard/core';
import { paths } from './paths.ts';
import { quietly, resolveRealPath, tryLstat } from './real-path.ts';
import type { Directory } from './sandbox.ts';

function usable(typed: string): Directory[] {
  // Quotes and spaces that a shell would have removed often survive in a host's config.
  for (const spelling of [typed, typed.trim().replace(/^(["'])(.*)\1$/, '$2')].filter(Boolean)) {
    const named = paths.absolute(spelling, process.cwd());
    const real = resolveRealPath(named, () => true);
    if (tryLstat(real)?.isDirectory()) return [{ named, real }];
  }
  return [];
}

/** One missing directory, such as an unplugged drive, does not stop the others from being served. */
export function namedDirectories(positionals: string[]): Directory[] {
  const found = positionals.map(usable);
  const missing = positionals.filter((_, index) => found[index]?.length === 0).map((name) => `"${name}"`);
  if (missing.length > 0 && missing.length === positionals.length) {
    throw new InvalidInput(`Not a directory that can be opened: ${missing.join(', ')}. Check the path.`);
  }
  if (missing.length > 0) log(`Skipping what is not a directory that can be opened: ${missing.join(', ')}.`);
  return found.flat();
}

export function rootDirectories(uris: string[]): Directory[] {
  return uris.flatMap((uri) => quietly(() => usable(uri.startsWith('file:') ? fileURLToPath(uri) : uri)) ?? []);
}
