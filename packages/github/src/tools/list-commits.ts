import { defineTool, optionalName, readCursor, z } from '@plugboard/core';
import { formatCommit } from '../code/history.ts';
import type { RepoCall } from '../context.ts';
import { LIST_LENGTH, pageList } from '../replies/list.ts';
import { since } from './arguments.ts';

export const listCommits = defineTool({
  name: 'list_commits',
  description: 'Git log: the history of a ref or a path.',
  effect: 'read',
  input: z.object({ ref: optionalName, path: optionalName, author: optionalName, since, cursor: optionalName }),
  async run({ ref, cursor: givenCursor, ...filters }, { repo }: RepoCall) {
    const cursor = readCursor(givenCursor);
    const params = { ...filters, sha: ref ?? repo.link.ref, per_page: LIST_LENGTH };
    const commits = await repo.getBatch('GET /commits', params, cursor.position);
    return pageList(commits, { noun: ['commit'], format: formatCommit, cursor });
  },
});
