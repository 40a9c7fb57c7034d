import { defineTool, optionalName, readCursor, z } from '@plugboard/core';
import { formatRelease, noteDrafts } from '../code/releases.ts';
import type { RepoCall } from '../context.ts';
import { LIST_LENGTH, pageList } from '../replies/list.ts';
import { joinPresent, shortenSha } from '../text/format.ts';

const formatRef = (ref: { name: string; commit: { sha: string }; protected?: boolean }): string =>
  joinPresent(' ', ref.name, shortenSha(ref.commit.sha), ref.protected && '(protected)');

export const listRefs = defineTool({
  name: 'list_refs',
  description: 'Branches, tags or releases.',
  effect: 'read',
  input: z.object({ kind: z.enum(['branches', 'tags', 'releases']), cursor: optionalName }),
  async run(input, { repo }: RepoCall) {
    const cursor = readCursor(input.cursor);
    if (input.kind === 'branches') {
      const branches = await repo.getBatch('GET /branches', { per_page: 100 }, cursor.position);
      return pageList(branches, { noun: ['branch', 'branches'], format: formatRef, cursor });
    }
    if (input.kind === 'tags') {
      const tags = await repo.getBatch('GET /tags', { per_page: 100 }, cursor.position);
      return pageList(tags, { noun: ['tag'], format: formatRef, cursor });
    }
    const releases = await repo.getBatch('GET /releases', { per_page: LIST_LENGTH }, cursor.position);
    noteDrafts(repo, releases.data);
    return pageList(releases, { noun: ['release'], format: formatRelease, cursor });
  },
});
