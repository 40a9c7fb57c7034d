// What a handler is given: the sandbox that applies to its call, and the history of changes.
import { join } from 'node:path';
import { type Call, History, InvalidInput, type Plan, requireEncoding, type Startup } from '@plugboard/core';
import { namedDirectories, rootDirectories } from './access/directories.ts';
import { explainSystemError } from './access/faults.ts';
import type { PolicySettings } from './access/policy.ts';
import { resolveRealPath } from './access/real-path.ts';
import { Sandbox } from './access/sandbox.ts';
import type { Workspace } from './changes/workspace.ts';

export interface Files {
  /** `roots` is asked only where the client's roots apply. */
  sandbox(roots: () => Promise<string[] | undefined>): Promise<Sandbox>;
  history: Workspace['history'];
  /** A call's own `encoding` argument, else `--encoding`. */
  chooseEncoding(given?: string): string | undefined;
}

export type FilesCall = Call<Files>;

export function openFiles(startup: Omit<Startup, 'options'>, globs: { allow: string[]; deny: string[] }): Files {
  const { backend, positionals, stateDir, transport, encoding } = startup;
  const named = namedDirectories(positionals);
  if (named.length === 0 && transport === 'http') {
    throw new InvalidInput("Name at least one directory: over HTTP, a client's roots do not apply.");
  }
  const settings = backend(async (): Promise<PolicySettings> => {
    const stateDirs = [...new Set([stateDir, resolveRealPath(stateDir)])];
    if (globs.allow.length + globs.deny.length === 0) return { stateDirs };
    const { userGlobs } = await import('./walk/globs.ts');
    return { stateDirs, allow: userGlobs(globs.allow), deny: userGlobs(globs.deny) };
  });
  let last: { key: string; sandbox: Sandbox } | undefined;
  const openRoots: Files['sandbox'] = async (roots) => {
    const directories = rootDirectories((await roots()) ?? []);
    const key = JSON.stringify(directories);
    const policy = await settings();
    if (last?.key !== key) last = { key, sandbox: new Sandbox(directories, policy) };
    return last.sandbox;
  };
  return {
    sandbox: named.length === 0 ? openRoots : backend(async () => new Sandbox(named, await settings())),
    history: new History(join(stateDir, 'filesystem-undo')),
    chooseEncoding: (given) => (given ? requireEncoding(given) : encoding),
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
    throw explainSystemError(error, sandbox);
  }
}

export function openWorkspace(call: FilesCall, sandbox: Sandbox, givenEncoding?: string): Workspace {
  const { history, signal, caller, connection } = call;
  return { sandbox, history, signal, caller: caller.id, connection, encoding: call.chooseEncoding(givenEncoding) };
}

/** All changes take turns on one key: a move can change what any other path means. */
export function planChange(
  call: FilesCall,
  plan: (workspace: Workspace) => Plan | Promise<Plan>,
  givenEncoding?: string,
): Promise<Plan> {
  return inSandbox(call, async (sandbox) => {
    const workspace = openWorkspace(call, sandbox, givenEncoding);
    const { mendInterrupted } = await import('./changes/mend.ts');
    await call.takeTurn('files');
    await mendInterrupted(workspace);
    const planned = await plan(workspace);
    return {
      ...planned,
      async apply() {
        try {
          return await planned.apply();
        } catch (error) {
          throw explainSystemError(error, sandbox);
        }
      },
    };
  });
}
