import { defineTool, optionalName, z } from '@plugboard/core';
import { describeRepository } from '../code/overview.ts';
import type { RepoCall } from '../context.ts';
import { pageSections } from '../replies/sections.ts';

export const getRepository = defineTool({
  name: 'get_repository',
  description: "A repository's overview: head, labels, top files and README.",
  effect: 'read',
  input: z.object({ cursor: optionalName }),
  async run(input, { repo }: RepoCall) {
    return pageSections(await describeRepository(repo), input.cursor);
  },
});
