import { defineTool, Failure, optionalName, page, readCursor, Unavailable, writeNotice, z } from '@plugboard/core';
import { loadAtLeast } from '../api/batches.ts';
import { keepFailure } from '../api/failures.ts';
import type { GitHub } from '../api/github.ts';
import { type GitHubCall, openGitHub } from '../context.ts';
import { LIST_LENGTH } from '../replies/list.ts';
import { pageSections } from '../replies/sections.ts';
import { INBOX_LOADERS } from '../search/inbox.ts';
import { INCOMPLETE } from '../search/search.ts';
import { joinPresent, type Section } from '../text/format.ts';

const SECTIONS = ['reviews', 'assigned', 'notifications'] as const;

async function loadStart(github: GitHub, section: (typeof SECTIONS)[number]): Promise<Section[]> {
  const { data, next, isIncomplete } = await loadAtLeast(LIST_LENGTH, readCursor(), (position) =>
    INBOX_LOADERS[section](github, position),
  );
  const items = data.slice(0, LIST_LENGTH).map(({ text }) => text);
  const start = { heading: joinPresent('. ', `${section}: ${items.length}`, isIncomplete && INCOMPLETE), items };
  if (next === undefined && data.length === items.length) return [start];
  return [start, { heading: writeNotice('More exist.', { tool: 'get_inbox', arguments: { section } }) }];
}

/** Each section needs a permission of its own, so one may fail while the others answer. */
async function loadOverview(github: GitHub): Promise<Section[]> {
  const starts = await Promise.all(SECTIONS.map((section) => loadStart(github, section).catch(keepFailure)));
  if (starts.every((start) => start instanceof Failure)) throw new Unavailable(starts[0]?.message);
  return starts.flatMap((start, index) =>
    start instanceof Failure ? { heading: `${SECTIONS[index]} could not be read: ${start.message}` } : start,
  );
}

export const getInbox = defineTool({
  name: 'get_inbox',
  description: 'What waits for me: review requests, assignments and unread notifications.',
  effect: 'read',
  input: z.object({ section: z.enum(SECTIONS).optional(), cursor: optionalName }),
  async run({ section, cursor: givenCursor }, call: GitHubCall) {
    const github = await openGitHub(call);
    github.requireToken();
    if (!section) return pageSections(await loadOverview(github), givenCursor);
    const cursor = readCursor(givenCursor);
    const { data, next, isIncomplete } = await loadAtLeast(LIST_LENGTH, cursor, (position) =>
      INBOX_LOADERS[section](github, position),
    );
    return page({
      heading: (shown) => joinPresent('. ', `${section}: ${shown.length}`, isIncomplete && INCOMPLETE),
      items: data,
      format: ({ text }) => text,
      untrusted: 'prose',
      limit: LIST_LENGTH,
      paging: { cursor, position: ({ position }) => position, nextPosition: next },
    });
  },
});
