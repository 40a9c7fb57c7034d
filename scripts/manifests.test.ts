import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../packages/testkit/src/index.ts';
import { expect, test } from 'vitest';
import { readManifest, publicPackages } from './manifests.ts';

const root = readManifest('.');
const commands = publicPackages().filter(({ bin }) => bin);

test('the root manifest, which a git install uses, has every bin and all that they load', () => {
  const bins = commands.flatMap(({ bin, folder }) =>
    Object.entries(bin).map(([name, path]) => [name, `${folder}/${path}`]),
  );
  expect(root.bin).toEqual(Object.fromEntries(bins));
  expect(root.dependencies).toEqual(Object.assign({}, ...commands.map(({ dependencies }) => dependencies)));
  expect(JSON.stringify(root)).not.toMatch(/"(?:workspace|catalog):/);
});

test.each(commands.filter(({ mcpName }) => mcpName))(
  "$name's server.json agrees with its manifest",
  ({ name, version, mcpName, folder }) => {
    const entry = JSON.parse(readFileSync(join(WORKSPACE, folder, 'server.json'), 'utf8'));
    expect(entry).toMatchObject({
      name: mcpName,
      version,
      packages: [{ registryType: 'npm', identifier: name, version }],
    });
    expect(entry.description.length).toBeLessThanOrEqual(100);
  },
);

test('the lockfile names no download address', () => {
  expect(readFileSync(join(WORKSPACE, 'pnpm-lock.yaml'), 'utf8')).not.toMatch(/tarball:/);
});
