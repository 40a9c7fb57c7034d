import { InvalidInput, oneLine } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { getCommit } from '../code/history.ts';
import { chooseArgument } from '../scope/link.ts';
import { formatDay, joinPresent, shortenSha } from '../text/format.ts';

export type Run = Schema<'workflow-run'>;
export type Job = Schema<'job'>;

/** A commit whose CI is asked about, and the one run of it, if one was named. */
export interface CiTarget {
  sha: string;
  run?: Run;
}

export const getOutcome = ({ conclusion, status }: Pick<Run, 'conclusion' | 'status'>): string =>
  conclusion ?? status ?? 'unknown';

export function formatRun(run: Run): string {
  const { id, name, event, head_branch: branch, head_sha: sha, created_at: time } = run;
  return joinPresent(
    ' ',
    `${id} ${getOutcome(run)}`,
    oneLine(name),
    `(${event})`,
    branch,
    shortenSha(sha),
    formatDay(time),
  );
}

/** With nothing given, it is the head of the default branch. */
export async function findTarget(
  repo: Repo,
  given: { number?: number; run?: number; ref?: string },
): Promise<CiTarget> {
  const { link } = repo;
  const number = chooseArgument('number', given.number, link.number);
  const ref = chooseArgument('ref', given.ref, link.ref);
  let runId = chooseArgument('run', given.run, link.run);
  if (!runId && link.job) runId = Number((await repo.get('GET /actions/jobs/{job_id}', { job_id: link.job })).run_id);
  if ([number, ref, runId].filter(Boolean).length > 1) throw new InvalidInput('Give only one of number, run and ref.');
  if (runId) {
    const run = await repo.get('GET /actions/runs/{run_id}', { run_id: runId });
    return { sha: run.head_sha, run };
  }
  if (number) return { sha: (await repo.get('GET /pulls/{pull_number}', { pull_number: number })).head.sha };
  return { sha: (await getCommit(repo, ref)).sha };
}

/** The run that was named, or the newest run of each workflow on the commit. */
export async function loadRuns(repo: Repo, target: CiTarget): Promise<Run[]> {
  if (target.run) return [target.run];
  const batches = await repo.getAll('GET /actions/runs', { head_sha: target.sha });
  const oldestFirst = batches.flatMap((batch) => batch.workflow_runs).sort((a, b) => Number(a.id) - Number(b.id));
  const newestByWorkflow = new Map(oldestFirst.map((run) => [`${run.workflow_id} ${run.event}`, run]));
  return [...newestByWorkflow.values()];
}

export async function loadJobs(repo: Repo, run: Run): Promise<Job[]> {
  const batches = await repo.getAll('GET /actions/runs/{run_id}/jobs', { run_id: Number(run.id) });
  return batches.flatMap((batch) => batch.jobs);
}
