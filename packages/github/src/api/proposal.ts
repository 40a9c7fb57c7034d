import { Conflict, type Plan, untrusted } from '@plugboard/core';
import type { Repo } from './repo.ts';

interface Proposal extends Pick<Plan, 'basis' | 'apply'> {
  action: string;
  /** The titles of what it touches, which other people wrote. */
  about?: string[];
  /** The exact text that will be sent. */
  details: (string | false | undefined)[];
}

const PUBLISHING =
  'Private content was read earlier and this repository is public: check that none of it is in here (--allow-public-writes skips this).';

/** Every write is planned through here, so each preview says who will see it. */
export async function propose(repo: Repo, { action, about, details, basis, apply }: Proposal): Promise<Plan> {
  repo.session.requireToken();
  const { full_name: name, private: isPrivate, archived } = await repo.info();
  if (archived) throw new Conflict(`${name} is archived, so it takes no changes. Its owner can unarchive it.`);
  const heading = `${action} in ${name}, a ${isPrivate ? 'private' : 'PUBLIC'} repository.`;
  return {
    preview: [heading, about && untrusted(about.join('\n'), 'prose'), ...details].filter(Boolean).join('\n'),
    basis,
    needsPerson: !isPrivate && (await repo.session.mustAskBeforePublishing()) ? PUBLISHING : undefined,
    apply,
  };
}

/** `expected` may be abbreviated. */
export function requireHead(what: string, actual: string, expected: string | undefined): void {
  if (expected === undefined || actual.startsWith(expected.toLowerCase())) return;
  throw new Conflict(
    `Nothing was changed: ${what} is at ${actual.slice(0, 12)}, not ${expected}. Read what is new first.`,
  );
}
