import { defineTool, type Tool, z } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { type GitHubCall, open, type RepoArgument, text } from '../call.ts';
import { releaseRow } from '../code/releases.ts';
import { listLeaf, PAGE_SIZE } from '../text/lists.ts';
import { type Leaf, paged } from '../text/pager.ts';
import { joined, shortSha } from '../text/prose.ts';

const refRow = (ref: { name: string; commit: { sha: string }; protected?: boolean }): string =>
  joined(' ', ref.name, shortSha(ref.commit.sha), ref.protected && '(protected)');

const LISTS = {
  branches: async (repo, place) =>
    listLeaf(await repo.page('GET /branches', { per_page: 100 }, place), 'branch', refRow),
  tags: async (repo, place) => listLeaf(await repo.page('GET /tags', { per_page: 100 }, place), 'tag', refRow),
  releases: async (repo, place) =>
    listLeaf(await repo.page('GET /releases', { per_page: PAGE_SIZE }, place), 'release', (release) =>
      releaseRow(repo, release),
    ),
} satisfies Record<string, (repo: Repo, place: string) => Promise<Leaf>>;

export const listRefs = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'list_refs',
    description: 'Branches, tags or releases.',
    effect: 'read',
    input: z.object({ repo: repoArgument, kind: z.enum(['branches', 'tags', 'releases']), cursor: text }),
    async run({ repo: name, kind, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      return paged((place) => LISTS[kind](repo, place), call.budget, cursor);
    },
  });
