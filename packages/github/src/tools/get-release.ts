import { defineTool, optionalName, z } from '@plugboard/core';
import { formatRelease, noteDrafts } from '../code/releases.ts';
import type { RepoCall } from '../context.ts';
import { pageSections } from '../replies/sections.ts';
import { formatList, joinPresent } from '../text/format.ts';
import { revealHidden } from '../text/markdown.ts';

export const getRelease = defineTool({
  name: 'get_release',
  description: "A release's notes and assets; the latest by default.",
  effect: 'read',
  input: z.object({ tag: optionalName, cursor: optionalName }),
  async run(input, { repo }: RepoCall) {
    const tag = input.tag ?? repo.link.tag;
    const release = await (tag ? repo.get('GET /releases/tags/{tag}', { tag }) : repo.get('GET /releases/latest', {}));
    noteDrafts(repo, [release]);
    const assets = release.assets?.map(({ name, size }) => `${name} (${size} bytes)`);
    const text = joinPresent(
      '\n',
      formatRelease(release),
      formatList('assets', assets),
      await revealHidden(release.body),
    );
    return pageSections([{ heading: 'Release', items: [text] }], input.cursor);
  },
});
