import { count, shorten, Unavailable } from '@plugboard/core';
import { reasonFor } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import type { Schema } from '../api/types.ts';
import type { Document, Part } from '../text/pager.ts';
import { joined, oneLine, prose, shortSha } from '../text/prose.ts';
import { type Check, checksOf, isFailure, tally } from './checks.ts';
import { LogExcerpt } from './log-excerpt.ts';
import { jobsOf, outcomeOf, runRow, runsOf, type Subject } from './runs.ts';

type Job = Schema<'job'>;

const MOST_DETAILED = 5;
const MOST_ANNOTATIONS = 10;
const ROOM_FOR_LOGS = 4000;
const LEAST_ROOM_FOR_A_LOG = 2000;

async function annotationsOf(repo: Repo, check_run_id: number): Promise<string> {
  const { data, next } = await repo.page('GET /check-runs/{check_run_id}/annotations', { check_run_id, per_page: 100 });
  const telling = data.filter(({ message }) => !message?.startsWith('Process completed with exit code'));
  const failures = telling.filter(({ annotation_level: level }) => level === 'failure');
  const shown = (failures.length > 0 ? failures : telling).slice(0, MOST_ANNOTATIONS);
  const rows = shown.map(
    ({ annotation_level, path, start_line, message }) =>
      `${annotation_level} ${path}:${start_line} ${oneLine(message, 300)}`,
  );
  const left = telling.length - shown.length;
  return joined('\n', ...rows, left > 0 && `(${left}${next ? ' or' : ''} more annotations on the check's page)`);
}

const annotationsOrGap = (repo: Repo, id: number): Promise<string> =>
  annotationsOf(repo, id).catch((error: unknown) => `No annotations: ${reasonFor(error)}`);

function jobHeading({ workflow_name: workflow, name, steps = [] }: Job): string {
  const failed = steps.filter(({ conclusion }) => isFailure(conclusion) || conclusion === 'cancelled');
  return joined(', step: ', oneLine(joined(' / ', workflow, name)), ...failed.map((step) => oneLine(step.name)));
}

async function jobPart(repo: Repo, job: Job, room: number): Promise<Part> {
  const excerpt = new LogExcerpt();
  const [annotations, gap] = await Promise.all([
    annotationsOrGap(repo, Number(job.id)),
    repo.log(Number(job.id), (line) => excerpt.add(line)).catch(reasonFor),
  ]);
  const log = gap ? `No log: ${gap}` : `From ${count(excerpt.lineCount, 'log line')}; get_job_log has the rest`;
  const title = `Job ${job.id} of run ${job.run_id}: ${outcomeOf(job)}. ${log}`;
  return { title, body: joined('\n', jobHeading(job), annotations, !gap && excerpt.text(room)), isExact: true };
}

async function checkPart(repo: Repo, { id, name, outcome, summary, url }: Check, isDetailed: boolean): Promise<Part> {
  const details = isDetailed ? [shorten(await prose(summary), 1000), id ? await annotationsOrGap(repo, id) : ''] : [];
  return { title: `Check: ${outcome}`, body: joined('\n', joined(' ', oneLine(name), url), ...details) };
}

export function failureReport(repo: Repo, subject: Subject): Document {
  return async () => {
    const { sha, isOneRun, runs: loading } = await runsOf(repo, subject);
    const [found, { checks, gaps }] = await Promise.all([
      loading.catch(reasonFor),
      isOneRun ? { checks: [], gaps: [] } : checksOf(repo, sha),
    ]);
    if (typeof found === 'string' && checks.length === 0) throw new Unavailable(`CI could not be read. ${found}`);
    const runs = typeof found === 'string' ? [] : found;
    const unwell = runs.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
    const jobs = (await Promise.all(unwell.map((run) => jobsOf(repo, run))))
      .flat()
      .filter(({ id }) => id === (repo.link.job ?? id));
    const failed = jobs.filter(({ conclusion }) => isFailure(conclusion));
    // A cancelled job is usually the victim of one that failed, but alone it may have hung.
    const culprits = failed.length > 0 ? failed : jobs.filter(({ conclusion }) => conclusion === 'cancelled');
    const jobless = unwell.filter(
      (run) => isFailure(run.conclusion) && !repo.link.job && !jobs.some((job) => job.run_id === run.id),
    );
    const others = checks.filter((check) => isFailure(check.outcome) && !(check.isActions && runs.length > 0));

    const [detailed, rest] = [culprits.slice(0, MOST_DETAILED), culprits.slice(MOST_DETAILED)];
    const room = Math.max(LEAST_ROOM_FOR_A_LOG, ROOM_FOR_LOGS / detailed.length);
    const total = culprits.length + jobless.length + others.length;
    const unread = [...gaps, ...(typeof found === 'string' ? [found] : [])];
    const title = joined(
      '. ',
      `${total > 0 ? count(total, 'failure') : 'No failure found'} at ${shortSha(sha)}`,
      `Runs: ${tally(runs.map(outcomeOf))}`,
      checks.length && `Checks: ${tally(checks.map(({ outcome }) => outcome))}`,
    );
    const parts = await Promise.all([
      { title },
      ...unread.map((reason) => ({ title: `Not read: ${reason}` })),
      ...detailed.map((job) => jobPart(repo, job, room)),
      ...others.map((check, index) => checkPart(repo, check, index < MOST_DETAILED)),
    ]);
    if (rest.length > 0) {
      const body = rest.map((job) => `${job.id} ${jobHeading(job)}`).join('\n');
      parts.push({ title: `${count(rest.length, 'more job')}; get_job_log explains each`, body });
    }
    if (jobless.length > 0) {
      parts.push({
        title: 'These runs started no job: the workflow file is invalid, or they await approval',
        body: jobless.map(runRow).join('\n'),
      });
    }
    return { parts };
  };
}
