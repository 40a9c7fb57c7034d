import { corpus, scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { terminalReport } from '../src/index.ts';
import { checkWorkspaceServer } from './matrix.ts';
import { findServers } from './servers.ts';

test.each(findServers())(
  '$name passes the strict session, and works with every client',
  { timeout: 240_000 },
  async (server) => {
    const { report, pairs } = await checkWorkspaceServer(server);
    expect(report.conforms, terminalReport([report])).toBe(true);
    expect(report.runs.map(({ skipped }) => skipped)).toEqual(Array.from({ length: 6 }));
    expect(pairs.filter(({ problem }) => problem)).toEqual([]);

    // A server that can write must let the session try its approval flow.
    const { transcript } = report.runs[0];
    const canWrite = transcript
      .find(({ step }) => step === 'list tools')
      .response.result.tools.some((tool) => !tool.annotations.readOnlyHint);
    expect(transcript.some(({ step }) => step === 'approved')).toBe(canWrite);
  },
);

test.skipIf(!corpus('mcp-schema'))(
  "the specification's schemas are applied, and can fail (needs CORPUS_DIR)",
  async () => {
    const { findSchemaProblem } = await import('../src/checks/revision-schemas.ts');
    const response = {
      jsonrpc: '2.0',
      id: 1,
      result: { resultType: 'complete', ttlMs: -1, cacheScope: 'public', tools: [] },
    };
    const exchange = { revision: '2026-07-28', sent: { method: 'tools/list' }, response };
    expect(findSchemaProblem(response, exchange, corpus('mcp-schema'))).toContain('data/ttlMs must be >= 0');
  },
);

test('a server without its conformance.ts fails the run', async () => {
  const [server] = findServers(scratchDir({ 'packages/lazy/src/server.ts': '', 'apps/other/package.json': '' }));
  await expect(checkWorkspaceServer(server)).rejects.toThrow('lazy has no conformance.ts');
});
