// What connects a call to the domain: the sandbox that applies to it, and the code that loads on first use.
import { join } from 'node:path';
import { type Call, History, InvalidInput, type Plan, type Startup } from '@plugboard/core';
import { namedDirectories, rootDirectories } from './access/directories.ts';
import { explained } from './access/faults.ts';
import type { PolicySettings } from './access/policy.ts';
import { realPathOf } from './access/real-path.ts';
import { Sandbox } from './access/sandbox.ts';
import type { Workspace } from './changes/workspace.ts';

type ChangesDomain = typeof import('./changes/index.ts');

export interface Files {
  /** `roots` is asked only where the client's roots apply. */
  sandbox(roots: () => Promise<string[] | undefined>): Promise<Sandbox>;
  changes(): Promise<{ domain: ChangesDomain; history: Workspace['history'] }>;
  walks(): Promise<typeof import('./walk/index.ts')>;
  search(): Promise<typeof import('./search/search.ts')>;
  media(): Promise<typeof import('./text/media.ts')>;
}

export type FilesCall = Call<Files>;

export function openFiles(startup: Omit<Startup, 'options'>, globs: { allow: string[]; deny: string[] }): Files {
  const { backend, positionals, stateDir, transport } = startup;
  const named = namedDirectories(positionals);
  if (named.length === 0 && transport === 'http') {
    throw new InvalidInput("Name at least one directory: over HTTP, a client's roots do not apply.");
  }
  const settings = backend(async (): Promise<PolicySettings> => {
    const stateDirs = [...new Set([stateDir, realPathOf(stateDir)])];
    if (globs.allow.length + globs.deny.length === 0) return { stateDirs };
    const { userGlobs } = await import('./walk/globs.ts');
    return { stateDirs, allow: userGlobs(globs.allow), deny: userGlobs(globs.deny) };
  });
  let last: { key: string; sandbox: Sandbox } | undefined;
  const fromRoots: Files['sandbox'] = async (roots) => {
    const directories = rootDirectories((await roots()) ?? []);
    const [key, policy] = [JSON.stringify(directories), await settings()];
    if (last?.key !== key) last = { key, sandbox: new Sandbox(directories, policy) };
    return last.sandbox;
  };
  return {
    sandbox: named.length === 0 ? fromRoots : backend(async () => new Sandbox(named, await settings())),
    changes: backend(async () => ({
      domain: await import('./changes/index.ts'),
      history: new History(join(stateDir, 'filesystem-undo')),
    })),
    walks: backend(() => import('./walk/index.ts')),
    search: backend(() => import('./search/search.ts')),
    media: backend(() => import('./text/media.ts')),
  };
}

/** Runs work in this call's sandbox, and turns what the system throws into failures that a model can act on. */
export async function inSandbox<Result>(
  call: FilesCall,
  work: (sandbox: Sandbox) => Result | Promise<Result>,
): Promise<Result> {
  const sandbox = await call.sandbox(call.roots);
  try {
    return await work(sandbox);
  } catch (error) {
    throw explained(error, sandbox);
  }
}

/** Like `inSandbox`, with the history at hand. */
export function inWorkspace<Result>(
  call: FilesCall,
  work: (domain: ChangesDomain, workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  return inSandbox(call, async (sandbox) => {
    const { domain, history } = await call.changes();
    const { budget, signal, caller, connection } = call;
    return work(domain, { sandbox, history, budget, signal, caller: caller.id, connection });
  });
}

/** All changes take turns on one key: a move can change what any other path means. */
export function planChange(
  call: FilesCall,
  plan: (changes: ChangesDomain['changes'], workspace: Workspace) => Plan | Promise<Plan>,
): Promise<Plan> {
  return inWorkspace(call, async ({ changes, mendInterrupted }, workspace) => {
    await call.takeTurn('files');
    await mendInterrupted(workspace);
    const planned = await plan(changes, workspace);
    const apply = async () => planned.apply();
    const explain = (error: unknown) => Promise.reject(explained(error, workspace.sandbox));
    return { ...planned, apply: () => apply().catch(explain) };
  });
}
