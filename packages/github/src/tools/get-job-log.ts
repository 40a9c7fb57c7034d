import { badCursor, count, defineTool, optionalName, page, readCursor, z } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { cleanLine, LogExcerpt } from '../ci/log-excerpt.ts';
import type { RepoCall } from '../context.ts';
import { warnOfHidden } from '../replies/marks.ts';
import { pageSections } from '../replies/sections.ts';
import { requireArgument } from '../scope/link.ts';
import type { Line } from '../text/format.ts';
import { id } from './arguments.ts';

const MOST_LINES = 200;
const EXCERPT_LENGTH = 8000;

interface FoundLines {
  lines: Line[];
  total: number;
  /** The first line that matches and was left out. */
  nextLine?: number;
}

/** `search` matches in any case. */
async function findLines(repo: Repo, job: number, firstLine: number, search = ''): Promise<FoundLines> {
  const wanted = search.toLowerCase();
  const found: FoundLines = { lines: [], total: 0 };
  await repo.readLog(job, (raw) => {
    const number = ++found.total;
    if (number < firstLine || found.nextLine) return;
    const text = cleanLine(raw);
    if (!text.toLowerCase().includes(wanted)) return;
    if (found.lines.length < MOST_LINES) found.lines.push({ number, text });
    else found.nextLine = number;
  });
  return found;
}

export const getJobLog = defineTool({
  name: 'get_job_log',
  description: "A CI job's log: its errors, the lines that hold search, or all from startLine.",
  effect: 'read',
  input: z.object({ job: id.optional(), search: optionalName, startLine: id.optional(), cursor: optionalName }),
  async run({ search, startLine, ...input }, { repo }: RepoCall) {
    const job = requireArgument('job', input.job, repo.link.job);
    if (!search && !startLine) {
      const excerpt = new LogExcerpt();
      await repo.readLog(job, (line) => excerpt.add(line));
      const heading = `From ${count(excerpt.lineCount, 'log line')}; search or startLine gives others`;
      return pageSections([{ heading, items: [excerpt.format(EXCERPT_LENGTH)], isExact: true }], input.cursor);
    }
    const cursor = readCursor(input.cursor);
    const firstLine = Number(cursor.position || (startLine ?? 1));
    if (Number.isNaN(firstLine)) throw badCursor();
    const { lines, total, nextLine } = await findLines(repo, job, firstLine, search);
    return page({
      heading: (shown) => warnOfHidden(`${shown.length} of ${count(total, 'log line')}`, shown),
      items: lines,
      format: ({ number, text }) => `${number} ${text}`,
      untrusted: 'exact',
      paging: { cursor, position: ({ number }) => String(number), nextPosition: nextLine?.toString() },
    });
  },
});
