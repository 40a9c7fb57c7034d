import { join } from 'node:path';
import { corpus, READ_TOKEN, type StartedFixture } from '@plugboard/testkit';
import { judge, type Report, runSession, type Transcript } from '../src/index.ts';
import { CLIENTS, type PairResult, runPair } from './pairs.ts';
import { startFixture, TRANSPORTS, withTarget, type WorkspaceServer } from './servers.ts';

export interface ServerResult {
  report: Report;
  pairs: PairResult[];
}

async function runSessions(
  server: WorkspaceServer,
  fixture: StartedFixture,
  onProgress: (label: string) => void,
): Promise<Report> {
  const { calls, resources, prompts, write, witness, masks } = fixture;
  const transcripts: Transcript[] = [];
  for (const transport of TRANSPORTS) {
    for (const era of ['legacy', 'modern'] as const) {
      onProgress(`${server.name}: the session, ${transport}, ${era} era`);
      const transcript = await withTarget(server, fixture, transport, (target, stateDir) => {
        const guardrails = {
          auditFolder: join(stateDir, 'audit'),
          readOnlyHeaders: { authorization: `Bearer ${READ_TOKEN}` },
        };
        return runSession(target, {
          era,
          config: { calls, resources, prompts, write, witness, masks, guardrails, timeoutMs: 45_000 },
        });
      });
      transcripts.push(transcript);
    }
  }
  return judge(server.name, transcripts, { strict: true, schemas: corpus('mcp-schema') });
}

/** One row of the matrix: the session in both eras, then each client, over both transports. */
export async function checkWorkspaceServer(
  server: WorkspaceServer,
  onProgress: (label: string) => void = () => {},
): Promise<ServerResult> {
  const fixture = await startFixture(server);
  try {
    const report = await runSessions(server, fixture, onProgress);
    const pairs: PairResult[] = [];
    for (const client of CLIENTS) {
      for (const transport of TRANSPORTS) {
        onProgress(`${server.name}: ${client.name}, ${transport}`);
        const problem = await withTarget(server, fixture, transport, (target) =>
          runPair(client, target, fixture, report),
        );
        pairs.push({ client: client.name, transport, problem });
      }
    }
    return { report, pairs };
  } finally {
    await fixture.stop?.();
  }
}
