import { count, defineTool, exactName, InvalidInput, listSome, optionalName, page, shorten, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';
import { describeInvalidText } from '../formatters/text.ts';
import type { Match } from '../search/matches.ts';
import type { SearchResult } from '../search/search.ts';
import { describeGaps } from '../walk/walk.ts';
import { amount, encoding, globs } from './inputs.ts';

const flag = z.boolean().optional();

function formatMatch({ path, before, line, after }: Match, previous: Match | undefined): string {
  const heading = path === previous?.path ? [] : [exactName(path)];
  return [...heading, ...before, line, ...after].join('\n');
}

function describeUnsearched({ unreadable, otherEncoding }: SearchResult, named = 'utf-8'): string[] {
  const missed = `[Not ${named.toUpperCase()}, so a match may be missed: ${listSome(otherEncoding)}. Search again with their "encoding".]`;
  return [...(otherEncoding.length > 0 ? [missed] : []), ...describeGaps({ unreadable })];
}

function describeNoMatch({ isFolder }: SearchResult, includeIgnored: boolean | undefined): string {
  const ignored = includeIgnored ? '' : ' So were ignored ones: see includeIgnored.';
  return `No matches found.${isFolder ? ` Files with NUL bytes were skipped: give one as path.${ignored}` : ''}`;
}

export const searchText = defineTool({
  name: 'search_text',
  description:
    'Search file contents (grep) by regex, under path or the first directory. Skips gitignored files unless includeIgnored. globs: such as *.ts or !test. context: lines around each match.',
  effect: 'read',
  input: z.object({
    pattern: z.string(),
    path: optionalName,
    literal: flag,
    ignoreCase: flag,
    globs,
    context: amount.refine((lines = 0) => lines <= 100, 'expected 100 at most'),
    includeIgnored: flag,
    offset: amount,
    encoding,
  }),
  output: 'text',
  run: ({ path = '.', encoding, ...query }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => {
      const { searchContents } = await import('../search/search.ts');
      const options = { encoding: call.chooseEncoding(encoding), leastLength: call.budget, signal: call.signal };
      const result = await searchContents(sandbox, sandbox.locate(path), query, options);
      const { matches, total, fileCount, isCounted } = result;
      const { offset = 0 } = query;
      const notes = describeUnsearched(result, options.encoding);
      if (total === 0) return page({ items: [describeNoMatch(result, query.includeIgnored)], notes });
      if (offset >= total)
        throw new InvalidInput(`There are only ${count(total, 'matching line')}. Use a smaller offset.`);
      const showsInvalidBytes = (shown: Match[]): boolean =>
        notes.length === 0 && shown.some(({ line }) => line.includes('\uFFFD'));
      return page({
        heading: `${isCounted ? '' : 'Over '}${count(total, 'matching line')} in ${count(fileCount, 'file')}`,
        items: matches,
        format: formatMatch,
        shrink: ({ path, line }, length) => ({
          path: shorten(path, length),
          before: [],
          line: shorten(line, length),
          after: [],
        }),
        notes: (shown) => (showsInvalidBytes(shown) ? [describeInvalidText(options.encoding ?? 'utf-8')] : notes),
        paging: { offset, firstIndex: offset, hasMore: offset + matches.length < total || !isCounted },
        advice: 'Narrow the search, or go on.',
      });
    }),
});
