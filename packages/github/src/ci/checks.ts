import { Failure, oneLine } from '@plugboard/core';
import { keepFailure } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import { joinPresent, type Section } from '../text/format.ts';

/** A check run or a commit status. */
export interface Check {
  name: string;
  outcome: string;
  /** Of a check run. That of an Actions job is also the job's. */
  id?: number;
  isActions?: boolean;
  summary?: string | null;
  url?: string | null;
}

export interface Checks {
  checks: Check[];
  /** Why some could not be read. */
  gaps: string[];
}

export const isFailure = (outcome: string | null): boolean =>
  /^(?:failure|error|timed_out|startup_failure|action_required)$/.test(outcome ?? '');

export const didNotPass = ({ conclusion }: { conclusion: string | null }): boolean =>
  isFailure(conclusion) || conclusion === 'cancelled';

export const isFine = ({ outcome }: Check): boolean => /^(?:success|neutral|skipped)$/.test(outcome);

async function loadCheckRuns(repo: Repo, ref: string): Promise<Check[]> {
  const batches = await repo.getAll('GET /commits/{ref}/check-runs', { ref });
  const runs = batches.flatMap((batch) => batch.check_runs);
  return runs.map(({ id, name, conclusion, status, app, output, details_url }) => ({
    id: Number(id),
    name,
    outcome: conclusion ?? status,
    isActions: app?.slug === 'github-actions',
    summary: joinPresent(': ', output?.title, output?.summary),
    url: details_url,
  }));
}

async function loadStatuses(repo: Repo, ref: string): Promise<Check[]> {
  const batches = await repo.getAll('GET /commits/{ref}/status', { ref });
  const statuses = batches.flatMap((batch) => batch.statuses);
  return statuses.map((one) => ({
    name: one.context,
    outcome: one.state,
    summary: one.description,
    url: one.target_url,
  }));
}

/** Each source needs a permission of its own, so one may fail while the other answers. */
export async function loadChecks(repo: Repo, ref: string): Promise<Checks> {
  const sources = await Promise.all([loadCheckRuns, loadStatuses].map((load) => load(repo, ref).catch(keepFailure)));
  return {
    checks: sources.flatMap((source) => (source instanceof Failure ? [] : source)),
    gaps: sources.flatMap((source) => (source instanceof Failure ? source.message : [])),
  };
}

/** As in "1 failure, 3 success". */
export function tally(outcomes: string[]): string {
  const kinds = [...new Set(outcomes)].sort();
  return kinds.map((kind) => `${outcomes.filter((one) => one === kind).length} ${kind}`).join(', ') || 'none';
}

export function describeChecks({ checks, gaps }: Checks): Section {
  const heading = joinPresent(
    '. ',
    `Checks: ${tally(checks.map(({ outcome }) => outcome))}`,
    gaps.length && `Some could not be read: ${gaps.join(' ')}`,
  );
  const items = checks.filter((check) => !isFine(check)).map(({ name, outcome }) => `${outcome}: ${oneLine(name)}`);
  return { heading, items };
}
