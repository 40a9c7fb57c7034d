import { count, NotFound } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { checksOf, checksPart } from '../ci/checks.ts';
import { loginsOf, openingText, stateOf } from '../issues/format.ts';
import type { Document, Part } from '../text/pager.ts';
import { joined, listed, shortSha } from '../text/prose.ts';
import { diffPart } from './diff.ts';
import { discussionPart } from './discussion.ts';
import { filesAt } from './large-file.ts';

type Pull = Schema<'pull-request'>;

const MOST_FILES = 3000;

export function mergeability({ mergeable, mergeable_state: state }: Pull): string {
  if (typeof mergeable !== 'boolean') return 'mergeability not computed yet';
  return mergeable ? joined(' ', 'no conflicts', state && `(${state})`) : 'has conflicts';
}

async function openingPart(repo: Repo, pull: Pull): Promise<Part> {
  const title = joined(
    ', ',
    `${repo.name}#${pull.number}: ${stateOf(pull)} pull request`,
    `head ${shortSha(pull.head.sha)}`,
    pull.state === 'open' && mergeability(pull),
    pull.commits && count(pull.commits, 'commit'),
    pull.changed_files !== undefined && `${count(pull.changed_files, 'file')} +${pull.additions} -${pull.deletions}`,
  );
  const reviewers = [...loginsOf(pull.requested_reviewers), ...(pull.requested_teams ?? []).map(({ slug }) => slug)];
  const facts = joined(
    '; ',
    `${pull.head.label ?? pull.head.ref} into ${pull.base.ref}`,
    listed('awaiting review', reviewers),
  );
  return { title, body: await openingText(pull, facts) };
}

const limitNote = ({ changed_files: total }: Pull): Part[] =>
  total > MOST_FILES
    ? [{ title: `GitHub lists ${MOST_FILES} of the ${total} files. get_contents reads any at the head.` }]
    : [];

/** The diff comes from the list of files, which has none of the diff media type's limits. */
export function pullDocument(repo: Repo, pull_number: number, path?: string): Document {
  return async (place) => {
    const getPull = repo.get('GET /pulls/{pull_number}', { pull_number });
    if (path) {
      const [pull, pages] = await Promise.all([getPull, repo.all('GET /pulls/{pull_number}/files', { pull_number })]);
      const files = await filesAt(repo, pages.flat(), path, async () => {
        const basehead = `${pull.base.sha}...${pull.head.sha}`;
        const { merge_base_commit: start } = await repo.get('GET /compare/{basehead}', { basehead, per_page: 1 });
        return { before: start.sha, after: pull.head.sha };
      });
      if (files.length > 0)
        return { parts: [{ title: `Head ${shortSha(pull.head.sha)}` }, diffPart(files), ...limitNote(pull)] };
      throw new NotFound(
        joined(' ', 'No listed file is at that path. Leave path out to see them all.', limitNote(pull)[0]?.title),
      );
    }
    const [pull, { data: files, next }, context] = await Promise.all([
      getPull,
      repo.page('GET /pulls/{pull_number}/files', { pull_number, per_page: 100 }, place),
      place
        ? undefined
        : Promise.all([
            getPull.then(({ head }) => checksOf(repo, head.sha)).then(checksPart),
            discussionPart(repo, pull_number),
          ]),
    ]);
    const opening = context ? [await openingPart(repo, pull), ...context] : [];
    return { parts: [...opening, diffPart(files), ...(next ? [] : limitNote(pull))], next, flows: true };
  };
}
