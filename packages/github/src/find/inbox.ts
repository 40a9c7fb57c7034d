import { Unavailable } from '@plugboard/core';
import { reasonFor } from '../api/failures.ts';
import type { Session } from '../api/session.ts';
import type { Page } from '../api/types.ts';
import { homeOf, itemRow } from '../issues/format.ts';
import { gather, PAGE_SIZE } from '../text/lists.ts';
import type { Document, Leaf, Part } from '../text/pager.ts';
import { day, joined, oneLine } from '../text/prose.ts';
import { admitted, type Hit, search } from './search.ts';

export const SECTIONS = ['reviews', 'assigned', 'notifications'] as const;

type Section = (typeof SECTIONS)[number];

async function assigned(session: Session, place: string): Promise<Page<Hit[]>> {
  const { data, next } = await session.page(
    'GET /issues',
    { filter: 'assigned', sort: 'updated', per_page: 100 },
    place,
  );
  const hits = data.map((issue) => {
    const repo = homeOf(issue);
    return { repo, isPrivate: issue.repository?.private, row: repo + itemRow(issue) };
  });
  return { data: hits, next };
}

async function notifications(session: Session, place: string): Promise<Page<Hit[]>> {
  const { data, next } = await session.page('GET /notifications', { per_page: 50 }, place);
  const hits = data.map(({ repository, subject, reason, updated_at: time }) => {
    const number = /\/(?:issues|pulls)\/(\d+)$/.exec(subject.url ?? '')?.[1];
    const row = joined(
      ' ',
      joined('#', repository.full_name, number),
      oneLine(subject.title),
      `(${subject.type}, ${reason})`,
      day(time),
    );
    return { repo: repository.full_name, isPrivate: repository.private, row };
  });
  return { data: hits, next };
}

async function sectionLeaf(session: Session, section: Section, place: string): Promise<Leaf> {
  if (section === 'reviews') {
    const leaf = await search(session, 'pulls', 'is:open review-requested:@me', undefined, place);
    return { ...leaf, parts: leaf.parts.map((part) => ({ ...part, title: `reviews: ${part.title}` })) };
  }
  const load = section === 'assigned' ? assigned : notifications;
  const { data, next } = await gather(
    (at) => load(session, at),
    place,
    PAGE_SIZE,
    ({ repo }) => session.scope.allows(repo),
  );
  return { parts: [{ title: `${section}: ${data.length}`, body: (await admitted(session, data)).join('\n') }], next };
}

export function inbox(session: Session, section: Section | undefined): Document {
  session.requireToken();
  if (section) return (place) => sectionLeaf(session, section, place);
  return async () => {
    const leaves = await Promise.all(SECTIONS.map((name) => sectionLeaf(session, name, '').catch(reasonFor)));
    if (leaves.every((leaf) => typeof leaf === 'string')) throw new Unavailable(leaves[0]);
    const parts = leaves.flatMap((leaf, index): Part[] => {
      if (typeof leaf === 'string') return [{ title: `${SECTIONS[index]} could not be read: ${leaf}` }];
      return leaf.next
        ? [...leaf.parts, { title: `[More exist. Repeat with section "${SECTIONS[index]}"]` }]
        : leaf.parts;
    });
    return { parts };
  };
}
