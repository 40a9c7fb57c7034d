import { Conflict, count, defineTool, oneLine, z } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { sendInTurn } from '../api/writes.ts';
import { didNotPass } from '../ci/checks.ts';
import { findTarget, formatRun, loadJobs, loadRuns, type Run } from '../ci/runs.ts';
import type { RepoCall } from '../context.ts';
import { propose } from '../replies/proposal.ts';
import { requireArgument } from '../scope/link.ts';
import { shortenSha } from '../text/format.ts';
import { id } from './arguments.ts';

const CHECK = 'see with list_runs whether it is queued';

async function formatFailedJobs(repo: Repo, run: Run): Promise<string> {
  const failed = (await loadJobs(repo, run)).filter(didNotPass);
  return `${formatRun(run)}: ${failed.map((job) => oneLine(job.name)).join(', ')}`;
}

export const rerunFailedJobs = defineTool({
  name: 'rerun_failed_jobs',
  description: 'Retry the failed CI jobs of a run or a pull request (number).',
  effect: 'risky',
  input: z.object({ run: id.optional(), number: id.optional() }),
  async plan(given, { repo }: RepoCall) {
    const { link } = repo;
    // Unlike a read, it does not fall back on the default branch.
    requireArgument('run', given.run ?? given.number ?? link.run ?? link.job ?? link.number);
    const target = await findTarget(repo, given);
    const runs = (await loadRuns(repo, target)).filter(didNotPass);
    if (runs.length === 0) throw new Conflict('No finished run has failed there. explain_ci_failure shows the state.');
    const writes = runs.map((run) => ({
      name: `run ${run.id}`,
      send: () => repo.write('POST /actions/runs/{run_id}/rerun-failed-jobs', { run_id: Number(run.id) }, CHECK),
    }));
    return propose(repo, {
      summary: {
        what: `Re-run the failed jobs of ${count(runs.length, 'run')}: ${runs.map((run) => run.name).join(', ')}`,
        risk: 'runs jobs again, which may deploy',
      },
      action: `Re-run the failed jobs of ${count(runs.length, 'run')} at ${shortenSha(target.sha)}, and those that depend on them,`,
      about: await Promise.all(runs.map((run) => formatFailedJobs(repo, run))),
      details: [],
      basis: runs.map((run) => run.run_attempt).join(),
      async apply() {
        await sendInTurn(repo.github, writes);
        return `Queued again: ${writes.map((write) => write.name).join(', ')}.`;
      },
    });
  },
});
