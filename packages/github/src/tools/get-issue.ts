import { defineTool, optionalName, z } from '@plugboard/core';
import type { RepoCall } from '../context.ts';
import { loadThread } from '../issues/thread.ts';
import { pageSections } from '../replies/sections.ts';
import { id } from './arguments.ts';

export const getIssue = defineTool({
  name: 'get_issue',
  description: 'Read an issue and its comments.',
  effect: 'read',
  input: z.object({ number: id.optional(), cursor: optionalName }),
  async run(input, { repo }: RepoCall) {
    const number = repo.requireNumber(input.number);
    return pageSections((position) => loadThread(repo, number, position), input.cursor);
  },
});
