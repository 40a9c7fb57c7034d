import { InvalidInput } from '@plugboard/core';
import type { Session } from '../api/session.ts';
import type { Page } from '../api/types.ts';
import { homeOf, itemRow } from '../issues/format.ts';
import { PAGE_SIZE, rowsPart } from '../text/lists.ts';
import type { Leaf } from '../text/pager.ts';
import { day, joined, oneLine, pathText } from '../text/prose.ts';

export type Kind = 'code' | 'issues' | 'pulls' | 'repos';

export interface Hit {
  repo: string;
  /** Undefined where GitHub's reply does not say. */
  isPrivate?: boolean;
  row: string;
}

interface Results extends Page<Hit[]> {
  total: number;
  isIncomplete: boolean;
}

const MOST_RESULTS = 1000;
const PLACE_QUALIFIER = /(?:^|[\s(])(repo|org|user):("[^"]*"|[^\s)]+)/gi;

/** The rows that are in scope. Every list that spans repositories passes through here. */
export async function admitted(session: Session, hits: Hit[]): Promise<string[]> {
  const kept = hits.filter(({ repo }) => session.scope.allows(repo));
  if (kept.some(({ isPrivate }) => isPrivate)) session.notePrivateRead();
  const unknown = kept.filter(({ isPrivate }) => isPrivate === undefined);
  // A repository that cannot be looked up counts as private.
  await Promise.all(unknown.map(({ repo }) => session.noteRead(repo).catch(() => session.notePrivateRead())));
  return kept.map(({ row }) => row);
}

/** GitHub searches the union of all place qualifiers, so the query's own are checked and ours go in only if it has none. */
function confined({ scope }: Session, query: string, repo: string | undefined): string {
  const own = [...query.matchAll(PLACE_QUALIFIER)].filter(
    ({ index }) => query.slice(0, index).split('"').length % 2 === 1,
  );
  if (repo && own.length > 0) throw new InvalidInput('Give the repository as repo or in the query, not both.');
  for (const [, key = '', value = ''] of own) {
    for (const name of value.replaceAll('"', '').split(','))
      scope.require(key.toLowerCase() === 'repo' ? name : `${name}/*`);
  }
  const places = own.length > 0 ? [] : repo ? [repo] : scope.patterns;
  return joined(
    ' ',
    ...places.map((place) => (place.endsWith('/*') ? `user:${place.slice(0, -2)}` : `repo:${place}`)),
    query,
  );
}

function resultsOf<Item>(
  { data, next }: Page<{ items: Item[]; total_count: number; incomplete_results: boolean }>,
  hit: (item: Item) => Hit,
): Results {
  return { data: data.items.map(hit), next, total: data.total_count ?? 0, isIncomplete: data.incomplete_results };
}

async function ask(session: Session, kind: Kind, q: string, place: string): Promise<Results> {
  const per_page = PAGE_SIZE;
  if (kind === 'code') {
    const page = await session.page(
      'GET /search/code',
      { q, per_page },
      place,
      'application/vnd.github.text-match+json',
    );
    return resultsOf(page, ({ repository, path, text_matches: matches = [] }) => {
      const fragments = matches.flatMap(({ fragment }) => fragment?.split('\n') ?? []).filter((line) => line.trim());
      const row = [`${repository.full_name} ${pathText(path)}`, ...fragments].join('\n  ');
      return { repo: repository.full_name, isPrivate: repository.private, row };
    });
  }
  if (kind === 'repos') {
    return resultsOf(await session.page('GET /search/repositories', { q, per_page }, place), (found) => {
      const { full_name: repo, private: isPrivate, archived, language, stargazers_count: stars } = found;
      const row = joined(
        ' ',
        repo,
        isPrivate && '(private)',
        archived && '(archived)',
        language,
        stars !== undefined && `${stars} stars`,
        day(found.pushed_at),
        oneLine(found.description, 160),
      );
      return { repo, isPrivate, row };
    });
  }
  // Some tokens cannot search issues and pull requests together.
  const typed = `${kind === 'pulls' ? 'is:pr' : 'is:issue'} ${q}`;
  return resultsOf(await session.page('GET /search/issues', { q: typed, per_page }, place), (item) => {
    const repo = homeOf(item);
    return { repo, row: (session.scope.only ? '' : repo) + itemRow(item) };
  });
}

export async function search(
  session: Session,
  kind: Kind,
  query: string,
  repo: string | undefined,
  place: string,
): Promise<Leaf> {
  const { data, next, total, isIncomplete } = await ask(session, kind, confined(session, query, repo), place);
  const rows = await admitted(session, data);
  // An operator can widen a search past the scope, and then even its count would tell of other repositories.
  const mayCountOthers =
    session.scope.isLimited && (rows.length < data.length || /\b(?:OR|NOT|owner)\b|\\"/.test(query));
  const part = rowsPart('result', rows);
  const title = joined(
    '. ',
    mayCountOthers || total <= rows.length ? part.title : `${part.title} of ${total}`,
    !mayCountOthers && total > MOST_RESULTS && `GitHub gives only the first ${MOST_RESULTS}: narrow the query`,
    isIncomplete && 'GitHub ran out of time, so some matches are missing',
  );
  return { parts: [{ ...part, title, isExact: kind === 'code' }], next };
}
