import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../packages/testkit/src/index.ts';

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  mcpName?: string;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(WORKSPACE, folder, 'package.json'), 'utf8'));
}

/** The packages that are published, each with its folder in the workspace. */
export function publicPackages(): (Manifest & { folder: string })[] {
  return [
    'conformance',
    ...['packages', 'apps'].flatMap((group) => readdirSync(join(WORKSPACE, group)).map((name) => `${group}/${name}`)),
  ]
    .filter((folder) => existsSync(join(WORKSPACE, folder, 'package.json')))
    .map((folder) => ({ ...readManifest(folder), folder }))
    .filter((manifest) => !manifest.private);
}
