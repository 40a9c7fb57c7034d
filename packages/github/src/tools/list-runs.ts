import { defineTool, optionalName, readCursor, z } from '@plugboard/core';
import { formatRun } from '../ci/runs.ts';
import type { RepoCall } from '../context.ts';
import { LIST_LENGTH, pageList } from '../replies/list.ts';
import { flag } from './arguments.ts';

export const listRuns = defineTool({
  name: 'list_runs',
  description: 'Recent GitHub Actions workflow runs (CI builds).',
  effect: 'read',
  input: z.object({ branch: optionalName, failed: flag, cursor: optionalName }),
  async run({ branch, failed, cursor: givenCursor }, { repo }: RepoCall) {
    const cursor = readCursor(givenCursor);
    const params = { branch, status: failed ? 'failure' : undefined, per_page: LIST_LENGTH } as const;
    const { data, next } = await repo.getBatch('GET /actions/runs', params, cursor.position);
    return pageList({ data: data.workflow_runs, next }, { noun: ['run'], format: formatRun, cursor });
  },
});
