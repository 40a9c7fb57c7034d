import { expect, test } from 'vitest';
import { scratchDir } from '../packages/testkit/src/index.ts';
import { findCycles } from './folder-cycles.ts';

test('folders that import each other are found, though no files do and one import is a type', () => {
  const files = { 'a/one.ts': "import { x } from '../b/two.ts';", 'a/leaf.ts': '', 'b/two.ts': '' };
  expect(findCycles(scratchDir(files))).toEqual([]);
  const closed = { ...files, 'b/three.ts': "import type { Y } from '../a/leaf.ts';" };
  expect(findCycles(scratchDir(closed))).toEqual([expect.stringMatching(/one.ts imports b.*three.ts imports a/)]);
});
