import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, sessionOf, text } from '../call.ts';
import { inbox, SECTIONS } from '../find/inbox.ts';
import { paged } from '../text/pager.ts';

export const getInbox = (): Tool<GitHubCall> =>
  defineTool({
    name: 'get_inbox',
    description: 'What waits for me: review requests, assignments and unread notifications.',
    effect: 'read',
    input: z.object({ section: z.enum(SECTIONS).optional(), cursor: text }),
    run: async ({ section, cursor }, call: GitHubCall) =>
      paged(inbox(await sessionOf(call), section), call.budget, cursor),
  });
