import { Conflict, oneLine, type Plan, type Summary, untrusted } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { joinPresent } from '../text/format.ts';
import { describeRisk } from './risks.ts';

interface Proposal extends Pick<Plan, 'basis' | 'apply'> {
  /** `where` follows the repository's name, and `risk` its visibility. */
  summary: Summary;
  /** Opens the preview. */
  action: string;
  /** The titles of what it touches, which other people wrote. */
  about?: string[];
  /** The exact text that will be sent. */
  details: (string | false | undefined)[];
}

const PUBLISHING =
  'Private content was read earlier and this repository is public: check that none of it is in here (--allow-public-writes skips this).';

/** Every write is planned through here, so each preview says who will see it. */
export async function propose(repo: Repo, proposal: Proposal): Promise<Plan> {
  const { summary, action, about, details, basis, apply } = proposal;
  repo.github.requireToken();
  const { full_name: name, private: isPrivate, archived } = await repo.getInfo();
  if (archived) throw new Conflict(`${name} is archived, so it takes no changes. Its owner can unarchive it.`);
  const mayLeak = !isPrivate && (await repo.github.mustAskBeforePublishing());
  const heading = `${action} in ${name}, a ${isPrivate ? 'private' : 'PUBLIC'} repository.`;
  return {
    summary: {
      what: oneLine(summary.what),
      where: oneLine(joinPresent(', ', name, summary.where)),
      risk: describeRisk(summary.risk, { isPrivate, mayLeak }),
    },
    preview: joinPresent('\n', heading, about && untrusted(about.join('\n'), 'prose'), ...details),
    basis,
    needsPerson: mayLeak ? PUBLISHING : undefined,
    apply,
  };
}
