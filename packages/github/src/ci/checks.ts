import { reasonFor } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import type { Part } from '../text/pager.ts';
import { joined, oneLine } from '../text/prose.ts';

/** A check run or a commit status. */
export interface Check {
  name: string;
  outcome: string;
  /** Of a check run. That of an Actions job is also the job's. */
  id?: number;
  isActions?: boolean;
  summary?: string;
  url?: string | null;
}

export interface Checks {
  checks: Check[];
  /** Why some could not be read. */
  gaps: string[];
}

export const isFailure = (outcome: string | null): boolean =>
  /^(?:failure|error|timed_out|startup_failure|action_required)$/.test(outcome ?? '');

const isFine = ({ outcome }: Check): boolean => /^(?:success|neutral|skipped)$/.test(outcome);

/** Each source needs a permission of its own, so one may fail while the other answers. */
export async function checksOf(repo: Repo, ref: string): Promise<Checks> {
  const runs = repo.all('GET /commits/{ref}/check-runs', { ref }).then((pages) =>
    pages
      .flatMap((page) => page.check_runs)
      .map(({ id, name, conclusion, status, app, output, details_url }): Check => ({
        id: Number(id),
        name,
        outcome: conclusion ?? status,
        isActions: app?.slug === 'github-actions',
        summary: joined(': ', output?.title, output?.summary),
        url: details_url,
      })),
  );
  const statuses = repo.all('GET /commits/{ref}/status', { ref }).then((pages) =>
    pages
      .flatMap((page) => page.statuses)
      .map(({ context, state, description, target_url }): Check => ({
        name: context,
        outcome: state,
        summary: description ?? '',
        url: target_url,
      })),
  );
  const sources = await Promise.all([runs.catch(reasonFor), statuses.catch(reasonFor)]);
  return {
    checks: sources.flatMap((source) => (typeof source === 'string' ? [] : source)),
    gaps: sources.filter((source) => typeof source === 'string'),
  };
}

export function tally(outcomes: string[]): string {
  return (
    [...new Set(outcomes)]
      .sort()
      .map((kind) => `${outcomes.filter((one) => one === kind).length} ${kind}`)
      .join(', ') || 'none'
  );
}

export function checksTitle({ checks, gaps }: Checks): string {
  return joined(
    '. ',
    `Checks: ${tally(checks.map(({ outcome }) => outcome))}`,
    gaps.length && `Some could not be read: ${gaps.join(' ')}`,
  );
}

export function checksPart(found: Checks): Part {
  const rows = found.checks
    .filter((check) => !isFine(check))
    .map(({ name, outcome }) => `${outcome}: ${oneLine(name)}`);
  return { title: checksTitle(found), body: rows.join('\n') };
}
