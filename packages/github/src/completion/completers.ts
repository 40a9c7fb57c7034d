import type { Repo } from '../api/repo.ts';
import { tidyPath } from '../code/trees.ts';
import { type GitHubCall, openGitHub, openRepo } from '../context.ts';
import { keepInScope } from '../search/search.ts';

type Completer = (typed: string, call: GitHubCall, chosen: Record<string, string>) => Promise<string[]>;

function keepMatching(typed: string, values: string[]): string[] {
  return [...new Set(values)].filter((value) => value.toLowerCase().startsWith(typed.toLowerCase()));
}

/** Those named on the command line and, where that leaves room, the user's most recent. */
async function listRepos(call: GitHubCall): Promise<string[]> {
  const { scope } = call;
  const github = await openGitHub(call);
  const areAllNamed = scope.isLimited && scope.repositories.length === scope.patterns.length;
  if (areAllNamed || !github.hasToken) return scope.repositories;
  const { data } = await github.getBatch('GET /user/repos', { sort: 'pushed', per_page: 100 });
  const hits = data.map(({ full_name: repo, private: isPrivate }) => ({ repo, isPrivate, text: repo }));
  return [...scope.repositories, ...(await keepInScope(github, hits)).map(({ repo }) => repo)];
}

/** Suggests nothing until the repository has been chosen. */
function completeWithinRepo(listValues: (repo: Repo, typed: string, ref?: string) => Promise<string[]>): Completer {
  return async (typed, call, { owner, name, repo, ref }) => {
    const chosen = repo || (owner && name ? `${owner}/${name}` : call.scope.only);
    if (!chosen) return [];
    return keepMatching(typed, await listValues(await openRepo(call, chosen), typed, ref || undefined));
  };
}

export const completeRepo: Completer = async (typed, call) => keepMatching(typed, await listRepos(call));

export const completeOwner: Completer = async (typed, call) => {
  const owners = [...call.scope.patterns, ...(await listRepos(call))].map((repo) => repo.replace(/\/.*/, ''));
  return keepMatching(typed, owners);
};

export const completeName: Completer = async (typed, call, { owner }) => {
  const names = keepMatching(owner ? `${owner}/` : '', await listRepos(call)).map((repo) => repo.replace(/.*\//, ''));
  return keepMatching(typed, names);
};

export const completeRef = completeWithinRepo(async (repo) => {
  const branches = await repo.get('GET /branches', { per_page: 100 });
  return branches.map(({ name }) => name);
});

export const completePath = completeWithinRepo(async (repo, typed, ref) => {
  const folder = tidyPath(typed.slice(0, typed.lastIndexOf('/') + 1));
  const found = await repo.get('GET /contents/{path}', { path: folder, ref });
  return Array.isArray(found) ? found.map(({ path, type }) => (type === 'dir' ? `${path}/` : path)) : [];
});

export const completeIssue = completeWithinRepo(async (repo) => {
  const issues = await repo.get('GET /issues', { per_page: 100 });
  return issues.filter((issue) => !issue.pull_request).map(({ number }) => String(number));
});

export const completePull = completeWithinRepo(async (repo) => {
  const pulls = await repo.get('GET /pulls', { per_page: 100 });
  return pulls.map(({ number }) => String(number));
});
