import { defineTool, optionalName, readCursor, z } from '@plugboard/core';
import type { RepoCall } from '../context.ts';
import { formatIssue } from '../issues/format.ts';
import { LIST_LENGTH, pageList } from '../replies/list.ts';
import { state } from './arguments.ts';

export const listPullRequests = defineTool({
  name: 'list_pull_requests',
  description: 'Pull requests (PRs), newest first. To filter by author or label, use search.',
  effect: 'read',
  input: z.object({ state, base: optionalName, cursor: optionalName }),
  async run({ cursor: givenCursor, ...filters }, { repo }: RepoCall) {
    const cursor = readCursor(givenCursor);
    const pulls = await repo.getBatch('GET /pulls', { ...filters, per_page: LIST_LENGTH }, cursor.position);
    return pageList(pulls, {
      noun: ['pull request'],
      format: (pull) => `${formatIssue(pull)} ${pull.head.ref} into ${pull.base.ref}`,
      cursor,
    });
  },
});
