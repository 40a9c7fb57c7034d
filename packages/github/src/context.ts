import type { Call } from '@plugboard/core';
import type { Client } from './api/client.ts';
import type { GitHub } from './api/github.ts';
import { Repo } from './api/repo.ts';
import type { Scope } from './scope/scope.ts';

export interface Backends {
  scope: Scope;
  client: () => Promise<Client>;
}

export type GitHubCall = Call<Backends>;

/** For a tool that acts on the repository that its `repo` argument names. */
export type RepoCall = GitHubCall & { repo: Repo };

export async function openGitHub({ client, flags, signal }: GitHubCall): Promise<GitHub> {
  const open = await client();
  return open(flags, signal);
}

export async function openRepo(call: GitHubCall, nameOrUrl: string | undefined): Promise<Repo> {
  return new Repo(await openGitHub(call), nameOrUrl);
}
