import assert from 'node:assert/strict';
import type { StartedFixture } from '@plugboard/testkit';
import { masked } from '../src/compare.ts';
import type { Report } from '../src/index.ts';
import { at, listAt } from '../src/json.ts';
import type { Adapter, ConnectedClient } from './clients/adapter.ts';
import { aiSdk } from './clients/ai-sdk.ts';
import { sdk1 } from './clients/sdk-1.ts';
import { sdk2 } from './clients/sdk-2.ts';
import type { Target, Transport } from './servers.ts';

/** Beside the session's own raw JSON-RPC. */
export const CLIENTS: Adapter[] = [sdk1, sdk2, aiSdk];

export interface PairResult {
  client: string;
  transport: Transport;
  problem?: string;
}

async function exercise(client: ConnectedClient, fixture: StartedFixture, report: Report): Promise<void> {
  const raw = (step: string): unknown[] =>
    (report.runs[0]?.transcript ?? [])
      .filter((exchange) => exchange.step === step)
      .map(({ response }) => at(response, 'result'));
  const same = (step: string, field: string, results: unknown[]): void => {
    const [ours, theirs] = [results, raw(step)].map((all) =>
      masked(
        all.map((result) => at(result, field)),
        fixture.masks ?? [],
      ),
    );
    assert.deepEqual(ours, theirs, `Its ${step} differs from that of the raw session.`);
  };
  const names = (result: unknown): unknown[] => listAt(result, 'tools').map((tool) => at(tool, 'name'));

  assert.deepEqual(names(await client.listTools()), raw('list tools').flatMap(names));
  same('read', 'contents', await Promise.all(fixture.resources.map((uri) => client.readResource(uri))));
  same('get', 'messages', await Promise.all(fixture.prompts.map((sample) => client.getPrompt(sample))));
  same('call', 'content', await Promise.all(fixture.calls.map((sample) => client.callTool(sample))));
  const written = fixture.write && (await client.callTool(fixture.write));
  assert.notEqual(at(written, 'isError'), true, `The approved write failed: ${JSON.stringify(written)}`);
}

/** Has one client list, read, get, call and approve, and holds what it got against the raw session. */
export async function runPair(
  adapter: Adapter,
  target: Target,
  fixture: StartedFixture,
  report: Report,
): Promise<string | undefined> {
  let approvals = 0;
  try {
    const client = await adapter.connect(target, () => {
      approvals += 1;
      return { action: 'accept', content: { ok: true } };
    });
    await exercise(client, fixture, report).finally(() => client.close());
    assert.equal(approvals, fixture.write ? 1 : 0, 'The person must be asked once for a write.');
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
