import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchDir, startHttp } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bundle } from '../test/lab.ts';

const node = process.env.NODE_24 ?? (Number.parseInt(process.versions.node) >= 22 ? process.execPath : undefined);
const suite = join(import.meta.dirname, '../node_modules/@modelcontextprotocol/conformance/dist/index.js');

describe.skipIf(!node)('the official conformance suite (needs Node 22, or its path in NODE_24)', () => {
  test.each(['2025-11-25', '2026-07-28'])(
    'passes what %s requires, bar the expected failures',
    { timeout: 180_000 },
    async (revision) => {
      // The suite cannot send a token.
      const { url, stop } = await startHttp({ bin: await bundle('official-server.ts'), args: ['--no-auth'] });
      onTestFinished(stop);
      const expected = join(import.meta.dirname, `../test/expected-failures-${revision}.yml`);
      const args = [suite, 'server', '--url', url, '--requirements', revision, '--expected-failures', expected];
      const { status, stdout, stderr } = spawnSync(node, args, { cwd: scratchDir(), encoding: 'utf8' });
      expect(status, `${stdout.slice(-9000)}${stderr}`).toBe(0);
      expect(stdout).toMatch(/✓ tools-call-with-progress/);
    },
  );
});
