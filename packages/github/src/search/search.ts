import { count, exactName, InvalidInput, oneLine } from '@plugboard/core';
import type { Batch } from '../api/batches.ts';
import type { GitHub } from '../api/github.ts';
import type { Schema } from '../api/types.ts';
import { formatIssue, getRepoName } from '../issues/format.ts';
import type { Scope } from '../scope/scope.ts';
import { formatDay, joinPresent } from '../text/format.ts';

export const SEARCH_KINDS = ['code', 'issues', 'pulls', 'repos'] as const;

interface Search {
  kind: (typeof SEARCH_KINDS)[number];
  query: string;
  repo?: string;
}

/** A row of a list that spans repositories. */
export interface Hit {
  repo: string;
  /** Undefined where GitHub's reply does not say. */
  isPrivate?: boolean;
  text: string;
}

interface Results extends Batch<Hit[]> {
  /** Undefined where it could tell of repositories outside the scope. */
  total?: number;
}

export const INCOMPLETE = 'GitHub ran out of time, so some matches are missing';

const MOST_RESULTS = 1000;
const PLACE_QUALIFIER = /(?:^|[\s(])(repo|org|user):("[^"]*"|[^\s)]+)/gi;
const MAY_WIDEN_SEARCH = /\b(?:OR|NOT|owner)\b|\\"/;
const WITH_MATCHES = 'application/vnd.github.text-match+json';

/** Every list that spans repositories passes through here, which also notes a private read. */
export async function keepInScope(github: GitHub, hits: Hit[]): Promise<Hit[]> {
  const kept = hits.filter(({ repo }) => github.scope.allows(repo));
  if (kept.some(({ isPrivate }) => isPrivate)) github.notePrivateRead();
  const unknown = kept.filter(({ isPrivate }) => isPrivate === undefined);
  // A repository that cannot be looked up counts as private.
  await Promise.all(unknown.map(({ repo }) => github.noteRead(repo).catch(() => github.notePrivateRead())));
  return kept;
}

/** GitHub searches the union of all place qualifiers, so the query's own are checked and ours go in only if it has none. */
function confineQuery(scope: Scope, { query, repo }: Search): string {
  const isOutsideQuotes = (index: number): boolean => query.slice(0, index).split('"').length % 2 === 1;
  const own = [...query.matchAll(PLACE_QUALIFIER)].filter(({ index }) => isOutsideQuotes(index));
  if (repo && own.length > 0) throw new InvalidInput('Give the repository as repo or in the query, not both.');
  for (const [, key = '', value = ''] of own) {
    const names = value.replaceAll('"', '').split(',');
    for (const name of names) scope.require(key.toLowerCase() === 'repo' ? name : `${name}/*`);
  }
  if (own.length > 0) return query;
  const places = repo ? [repo] : scope.patterns;
  const qualifiers = places.map((place) => (place.endsWith('/*') ? `user:${place.slice(0, -2)}` : `repo:${place}`));
  return [...qualifiers, query].join(' ');
}

function toCodeHit({ repository, path, text_matches: matches = [] }: Schema<'code-search-result-item'>): Hit {
  const lines = matches.flatMap(({ fragment }) => fragment?.split('\n') ?? []).filter((line) => line.trim());
  const text = [`${repository.full_name} ${exactName(path)}`, ...lines].join('\n  ');
  return { repo: repository.full_name, isPrivate: repository.private, text };
}

function toRepoHit(found: Schema<'repo-search-result-item'>): Hit {
  const { full_name: repo, private: isPrivate, stargazers_count: stars } = found;
  const text = joinPresent(
    ' ',
    repo,
    isPrivate && '(private)',
    found.archived && '(archived)',
    found.language,
    stars !== undefined && `${stars} stars`,
    formatDay(found.pushed_at),
    oneLine(found.description, 160),
  );
  return { repo, isPrivate, text };
}

function toResults<Item>(
  { data, next }: Batch<{ items: Item[]; total_count: number; incomplete_results: boolean }>,
  toHit: (item: Item) => Hit,
): Results {
  return { data: data.items.map(toHit), next, total: data.total_count, isIncomplete: data.incomplete_results };
}

async function requestResults(github: GitHub, search: Search, position: string): Promise<Results> {
  const q = confineQuery(github.scope, search);
  switch (search.kind) {
    case 'code':
      return toResults(await github.getBatch('GET /search/code', { q }, position, WITH_MATCHES), toCodeHit);
    case 'repos':
      return toResults(await github.getBatch('GET /search/repositories', { q }, position), toRepoHit);
    default: {
      // Some tokens cannot search issues and pull requests together.
      const type = search.kind === 'pulls' ? 'is:pr' : 'is:issue';
      return toResults(await github.getBatch('GET /search/issues', { q: `${type} ${q}` }, position), (issue) => {
        const repo = getRepoName(issue);
        return { repo, text: (github.scope.only ? '' : repo) + formatIssue(issue) };
      });
    }
  }
}

export async function runSearch(github: GitHub, search: Search, position: string): Promise<Results> {
  const results = await requestResults(github, search, position);
  const hits = await keepInScope(github, results.data);
  const mayCountOthers =
    github.scope.isLimited && (hits.length < results.data.length || MAY_WIDEN_SEARCH.test(search.query));
  return { ...results, data: hits, total: mayCountOthers ? undefined : results.total };
}

export function formatResultCount(shown: number, { total = 0, isIncomplete }: Results): string {
  return joinPresent(
    '. ',
    count(shown, 'result') + (total > shown ? ` of ${total}` : ''),
    total > MOST_RESULTS && `GitHub gives only the first ${MOST_RESULTS}: narrow the query`,
    isIncomplete && INCOMPLETE,
  );
}
