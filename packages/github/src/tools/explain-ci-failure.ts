import { defineTool, optionalName, z } from '@plugboard/core';
import { explainFailure } from '../ci/failure.ts';
import { findTarget } from '../ci/runs.ts';
import type { RepoCall } from '../context.ts';
import { pageSections } from '../replies/sections.ts';
import { id } from './arguments.ts';

export const explainCiFailure = defineTool({
  name: 'explain_ci_failure',
  description:
    'Why CI (build, tests) failed on a pull request (number), run or ref: failing jobs and steps, annotations and the log lines that matter.',
  effect: 'read',
  input: z.object({ number: id.optional(), run: id.optional(), ref: optionalName, cursor: optionalName }),
  async run({ cursor, ...given }, { repo }: RepoCall) {
    const target = await findTarget(repo, given);
    return pageSections(await explainFailure(repo, target), cursor);
  },
});
