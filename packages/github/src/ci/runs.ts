import { InvalidInput } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import { commitAt } from '../code/history.ts';
import { either } from '../scope/link.ts';
import { day, joined, oneLine, shortSha } from '../text/prose.ts';

export type Run = Schema<'workflow-run'>;

export interface Subject {
  number?: number;
  run?: number;
  ref?: string;
}

export const outcomeOf = ({ conclusion, status }: Pick<Run, 'conclusion' | 'status'>): string =>
  conclusion ?? status ?? 'unknown';

export function runRow(run: Run): string {
  const { id, name, event, head_branch: branch, head_sha: sha, created_at: time } = run;
  return joined(' ', String(id), outcomeOf(run), oneLine(name), `(${event})`, branch, shortSha(sha), day(time));
}

/** One run, or the newest run of each workflow on a commit. */
export async function runsOf(
  repo: Repo,
  subject: Subject,
): Promise<{ sha: string; isOneRun: boolean; runs: Promise<Run[]> }> {
  const { link } = repo;
  const [number, ref] = [either('number', subject.number, link.number), either('ref', subject.ref, link.ref)];
  const run_id =
    either('run', subject.run, link.run) ??
    (link.job && (await repo.get('GET /actions/jobs/{job_id}', { job_id: link.job })).run_id);
  if ([number, ref, run_id].filter(Boolean).length > 1) throw new InvalidInput('Give only one of number, run and ref.');
  if (run_id) {
    const run = await repo.get('GET /actions/runs/{run_id}', { run_id: Number(run_id) });
    return { sha: run.head_sha, isOneRun: true, runs: Promise.resolve([run]) };
  }
  const { sha } = number
    ? (await repo.get('GET /pulls/{pull_number}', { pull_number: number })).head
    : await commitAt(repo, ref);
  const runs = repo.all('GET /actions/runs', { head_sha: sha }).then((pages) => {
    const oldestFirst = pages.flatMap((page) => page.workflow_runs).sort((a, b) => Number(a.id) - Number(b.id));
    return [...new Map(oldestFirst.map((run) => [`${run.workflow_id} ${run.event}`, run])).values()];
  });
  return { sha, isOneRun: false, runs };
}

export async function jobsOf(repo: Repo, run: Run): Promise<Schema<'job'>[]> {
  return (await repo.all('GET /actions/runs/{run_id}/jobs', { run_id: Number(run.id) })).flatMap((page) => page.jobs);
}
