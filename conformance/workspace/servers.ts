import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Fixture, isolatedEnv, type StartedFixture, startHttp, TOKEN, WORKSPACE } from '@plugboard/testkit';

export type Transport = 'stdio' | 'http';
export const TRANSPORTS: Transport[] = ['stdio', 'http'];

export interface WorkspaceServer {
  name: string;
  folder: string;
}

export type Target =
  | { command: string[]; env: Record<string, string> }
  | { url: string; headers: Record<string, string> };

/** Every package that has a src/server.ts. */
export function findServers(root: string = WORKSPACE): WorkspaceServer[] {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => ({ name, folder: join(root, group, name) })))
    .filter(({ folder }) => existsSync(join(folder, 'src/server.ts')));
}

export async function startFixture({ name, folder }: WorkspaceServer): Promise<StartedFixture> {
  const path = join(folder, 'conformance.ts');
  if (!existsSync(path))
    throw new Error(`${name} has no conformance.ts. Every server needs one; copy that of apps/orders.`);
  const fixture: Fixture = (await import(pathToFileURL(path).href)).default;
  return fixture();
}

/** Gives `use` a fresh server on fresh sample data, and stops it afterwards. */
export async function withTarget<Result>(
  { folder }: WorkspaceServer,
  fixture: StartedFixture,
  transport: Transport,
  use: (target: Target, stateDir: string) => Promise<Result>,
): Promise<Result> {
  await fixture.reset?.();
  const { args = [] } = fixture;
  const bin = join(folder, 'dist/main.cjs');
  const env = isolatedEnv(fixture.env);
  const stateDir = String(env.PLUGBOARD_STATE_DIR);
  if (transport === 'stdio') return use({ command: [process.execPath, bin, ...args], env }, stateDir);
  const { url, stop } = await startHttp({ bin, args, env });
  return use({ url, headers: { authorization: `Bearer ${TOKEN}` } }, stateDir).finally(stop);
}
