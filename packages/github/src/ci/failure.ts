import { count, Failure, oneLine, shorten, Unavailable } from '@plugboard/core';
import { keepFailure } from '../api/failures.ts';
import type { Repo } from '../api/repo.ts';
import { joinPresent, type Section, shortenSha } from '../text/format.ts';
import { revealHidden } from '../text/markdown.ts';
import { type Check, didNotPass, isFailure, loadChecks, tally } from './checks.ts';
import { LogExcerpt } from './log-excerpt.ts';
import { type CiTarget, formatRun, getOutcome, type Job, loadJobs, loadRuns, type Run } from './runs.ts';

const MOST_DETAILED = 5;
const MOST_ANNOTATIONS = 10;
/** In characters. The jobs share it, down to the shortest that is of use. */
const EXCERPT_LENGTH = 4000;
const SHORTEST_EXCERPT = 2000;
const NO_JOB = 'These runs started no job: the workflow file is invalid, or they await approval';

async function formatAnnotations(repo: Repo, check_run_id: number): Promise<string> {
  const params = { check_run_id, per_page: 100 };
  const batch = await repo.getBatch('GET /check-runs/{check_run_id}/annotations', params).catch(keepFailure);
  if (batch instanceof Failure) return `No annotations: ${batch.message}`;
  const useful = batch.data.filter(({ message }) => !message?.startsWith('Process completed with exit code'));
  const failures = useful.filter(({ annotation_level: level }) => level === 'failure');
  const shown = (failures.length > 0 ? failures : useful).slice(0, MOST_ANNOTATIONS);
  const rows = shown.map((one) => `${one.annotation_level} ${one.path}:${one.start_line} ${oneLine(one.message, 300)}`);
  const left = useful.length - shown.length;
  return joinPresent(
    '\n',
    ...rows,
    left > 0 && `(${left}${batch.next ? ' or' : ''} more annotations on the check's page)`,
  );
}

function formatJob({ workflow_name: workflow, name, steps = [] }: Job): string {
  const failedSteps = steps.filter(didNotPass).map((step) => oneLine(step.name));
  return [oneLine(joinPresent(' / ', workflow, name)), ...failedSteps].join(', step: ');
}

async function describeJob(repo: Repo, job: Job, excerptLength: number): Promise<Section> {
  const excerpt = new LogExcerpt();
  const [annotations, failure] = await Promise.all([
    formatAnnotations(repo, Number(job.id)),
    repo.readLog(Number(job.id), (line) => excerpt.add(line)).catch(keepFailure),
  ]);
  const source = failure
    ? `No log: ${failure.message}`
    : `From ${count(excerpt.lineCount, 'log line')}; get_job_log has the rest`;
  return {
    heading: `Job ${job.id} of run ${job.run_id}: ${getOutcome(job)}. ${source}`,
    items: [joinPresent('\n', formatJob(job), annotations, !failure && excerpt.format(excerptLength))],
    isExact: true,
  };
}

async function describeCheck(repo: Repo, check: Check, isDetailed: boolean): Promise<Section> {
  const summary = isDetailed && shorten(await revealHidden(check.summary), 1000);
  const annotations = isDetailed && check.id && (await formatAnnotations(repo, check.id));
  const text = joinPresent('\n', joinPresent(' ', oneLine(check.name), check.url), summary, annotations);
  return { heading: `Check: ${check.outcome}`, items: [text] };
}

/** The jobs at fault, and the failed runs that have no job. A job's URL narrows this to that job. */
async function findFailedJobs(repo: Repo, runs: Run[]): Promise<{ jobs: Job[]; joblessRuns: Run[] }> {
  const suspects = runs.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped');
  const allJobs = (await Promise.all(suspects.map((run) => loadJobs(repo, run)))).flat();
  const candidates = allJobs.filter(({ id }) => !repo.link.job || id === repo.link.job);
  const failed = candidates.filter(({ conclusion }) => isFailure(conclusion));
  const isJobless = (run: Run): boolean => isFailure(run.conclusion) && !allJobs.some((job) => job.run_id === run.id);
  return {
    // A cancelled job is usually the victim of one that failed, but alone it may have hung.
    jobs: failed.length > 0 ? failed : candidates.filter(didNotPass),
    joblessRuns: repo.link.job ? [] : suspects.filter(isJobless),
  };
}

export async function explainFailure(repo: Repo, target: CiTarget): Promise<Section[]> {
  const [found, { checks, gaps }] = await Promise.all([
    loadRuns(repo, target).catch(keepFailure),
    target.run ? { checks: [], gaps: [] } : loadChecks(repo, target.sha),
  ]);
  if (found instanceof Failure && checks.length === 0) throw new Unavailable(`CI could not be read. ${found.message}`);
  const runs = found instanceof Failure ? [] : found;
  const unread = found instanceof Failure ? [...gaps, found.message] : gaps;
  const { jobs, joblessRuns } = await findFailedJobs(repo, runs);
  const otherChecks = checks.filter((check) => isFailure(check.outcome) && !(check.isActions && runs.length > 0));

  const total = jobs.length + joblessRuns.length + otherChecks.length;
  const heading = joinPresent(
    '. ',
    `${total > 0 ? count(total, 'failure') : 'No failure found'} at ${shortenSha(target.sha)}`,
    `Runs: ${tally(runs.map(getOutcome))}`,
    checks.length && `Checks: ${tally(checks.map(({ outcome }) => outcome))}`,
  );
  const detailedJobs = jobs.slice(0, MOST_DETAILED);
  const excerptLength = Math.max(SHORTEST_EXCERPT, EXCERPT_LENGTH / detailedJobs.length);
  const details = await Promise.all([
    ...detailedJobs.map((job) => describeJob(repo, job, excerptLength)),
    ...otherChecks.map((check, index) => describeCheck(repo, check, index < MOST_DETAILED)),
  ]);
  const moreJobs = jobs.slice(MOST_DETAILED).map((job) => `${job.id} ${formatJob(job)}`);
  const lists = [
    { heading: `${count(moreJobs.length, 'more job')}; get_job_log explains each`, items: moreJobs },
    { heading: NO_JOB, items: joblessRuns.map(formatRun) },
  ];
  return [
    { heading },
    ...unread.map((reason) => ({ heading: `Not read: ${reason}` })),
    ...details,
    ...lists.filter(({ items }) => items.length > 0),
  ];
}
