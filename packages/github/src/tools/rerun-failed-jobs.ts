import { Conflict, count, defineTool, type Tool, z } from '@plugboard/core';
import { propose } from '../api/proposal.ts';
import { runSteps } from '../api/steps.ts';
import { type GitHubCall, id, open, type RepoArgument } from '../call.ts';
import { isFailure } from '../ci/checks.ts';
import { jobsOf, runRow, runsOf } from '../ci/runs.ts';
import { required } from '../scope/link.ts';
import { oneLine, shortSha } from '../text/prose.ts';

const didNotPass = ({ conclusion }: { conclusion: string | null }): boolean =>
  isFailure(conclusion) || conclusion === 'cancelled';

export const rerunFailedJobs = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'rerun_failed_jobs',
    description: 'Re-run the failed jobs of a run or a pull request (number).',
    effect: 'risky',
    input: z.object({ repo: repoArgument, run: id.optional(), number: id.optional() }),
    async plan({ repo: name, run, number }, call: GitHubCall) {
      const repo = await open(call, name);
      const { link } = repo;
      required('run', run ?? number ?? link.run ?? link.job ?? link.number, undefined);
      const { sha, runs } = await runsOf(repo, { run, number });
      const failed = (await runs).filter(didNotPass);
      if (failed.length === 0)
        throw new Conflict('No finished run has failed there. explain_ci_failure shows the state.');
      const about = await Promise.all(
        failed.map(
          async (one) =>
            `${runRow(one)}: ${(await jobsOf(repo, one))
              .filter(didNotPass)
              .map((job) => oneLine(job.name))
              .join(', ')}`,
        ),
      );
      const steps = failed.map(({ id: run_id }) => ({
        name: `run ${run_id}`,
        send: () =>
          repo.write(
            'POST /actions/runs/{run_id}/rerun-failed-jobs',
            { run_id: Number(run_id) },
            'see with list_runs whether it is queued',
          ),
      }));
      return propose(repo, {
        action: `Re-run the failed jobs of ${count(failed.length, 'run')} at ${shortSha(sha)}, and those that depend on them,`,
        about,
        details: [],
        basis: failed.map((one) => one.run_attempt).join(),
        async apply() {
          await runSteps(repo.session, steps);
          return `Queued again: ${steps.map((step) => step.name).join(', ')}.`;
        },
      });
    },
  });
