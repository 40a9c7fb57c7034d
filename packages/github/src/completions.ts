import type { Repo } from './api/repo.ts';
import { type GitHubCall, open, sessionOf } from './call.ts';
import { tidyPath } from './code/trees.ts';
import { admitted } from './find/search.ts';

type Completer = (typed: string, call: GitHubCall, chosen: Record<string, string>) => Promise<string[]>;

function starting(typed: string, values: string[]): string[] {
  return [...new Set(values)].filter((value) => value.toLowerCase().startsWith(typed.toLowerCase()));
}

/** Those named on the command line and, where that leaves room, the user's most recent. */
async function knownRepos(call: GitHubCall): Promise<string[]> {
  const { scope } = call;
  const session = await sessionOf(call);
  if (!session.hasToken || (scope.isLimited && scope.repositories.length === scope.patterns.length))
    return scope.repositories;
  const { data } = await session.page('GET /user/repos', { sort: 'pushed', per_page: 100 });
  const hits = data.map(({ full_name: repo, private: isPrivate }) => ({ repo, isPrivate, row: repo }));
  return [...scope.repositories, ...(await admitted(session, hits))];
}

/** Suggests nothing until the repository has been chosen. */
function inRepo(values: (repo: Repo, typed: string, ref?: string) => Promise<string[]>): Completer {
  return async (typed, call, { owner, name, repo, ref }) => {
    const chosen = repo || (owner && name ? `${owner}/${name}` : call.scope.only);
    return chosen ? starting(typed, await values(await open(call, chosen), typed, ref || undefined)) : [];
  };
}

export const completeRepo: Completer = async (typed, call) => starting(typed, await knownRepos(call));

export const completeOwner: Completer = async (typed, call) =>
  starting(
    typed,
    [...call.scope.patterns, ...(await knownRepos(call))].map((repo) => repo.slice(0, repo.indexOf('/'))),
  );

export const completeName: Completer = async (typed, call, { owner }) =>
  starting(
    typed,
    starting(owner ? `${owner}/` : '', await knownRepos(call)).map((repo) => repo.slice(repo.indexOf('/') + 1)),
  );

export const completeRef = inRepo(async (repo) =>
  (await repo.get('GET /branches', { per_page: 100 })).map(({ name }) => name),
);

export const completePath = inRepo(async (repo, typed, ref) => {
  const found = await repo.get('GET /contents/{path}', {
    path: tidyPath(typed.slice(0, typed.lastIndexOf('/') + 1)),
    ref,
  });
  return Array.isArray(found) ? found.map(({ path, type }) => (type === 'dir' ? `${path}/` : path)) : [];
});

export const completeIssue = inRepo(async (repo) =>
  (await repo.get('GET /issues', { per_page: 100 }))
    .filter((issue) => !issue.pull_request)
    .map(({ number }) => String(number)),
);

export const completePull = inRepo(async (repo) =>
  (await repo.get('GET /pulls', { per_page: 100 })).map(({ number }) => String(number)),
);
