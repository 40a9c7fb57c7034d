import { exactName, page, type Page } from '@plugboard/core';
import type { Sandbox } from '../access/sandbox.ts';
import { listEntries } from '../walk/list.ts';
import { describeGaps } from '../walk/walk.ts';

/** A resource has no offset of its own, so its listing goes on with the tool. */
export function formatListing(
  sandbox: Sandbox,
  folder: string,
  options: { offset?: number; isResource?: boolean },
): Page {
  const { entries, withheld } = listEntries(sandbox, folder);
  return page({
    items: entries,
    format: (entry) => `${entry.isDirectory() ? '[DIR]' : '[FILE]'} ${exactName(entry.name)}`,
    notes: describeGaps({ withheld }),
    paging: { offset: options.offset },
    continuesWith: options.isResource ? { tool: 'list_directory', arguments: { path: folder } } : undefined,
  });
}
