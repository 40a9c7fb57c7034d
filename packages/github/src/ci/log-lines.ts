import { count } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Document } from '../text/pager.ts';
import { cleanLine, LogExcerpt } from './log-excerpt.ts';

const LINES_AT_ONCE = 200;
const ROOM_FOR_EXCERPT = 8000;

export function logExcerpt(repo: Repo, job: number): Document {
  return async () => {
    const excerpt = new LogExcerpt();
    await repo.log(job, (line) => excerpt.add(line));
    const title = `From ${count(excerpt.lineCount, 'log line')}; search or startLine gives others`;
    return { parts: [{ title, body: excerpt.text(ROOM_FOR_EXCERPT), isExact: true }] };
  };
}

/** The lines from `startLine` on that hold `search`, in any case. A place is a line number. */
export function logLines(repo: Repo, job: number, startLine: number, search: string): Document {
  return async (place) => {
    const [first, wanted] = [Number(place) || startLine, search.toLowerCase()];
    const rows: string[] = [];
    let total = 0;
    let next: string | undefined;
    await repo.log(job, (raw) => {
      if (++total < first || next) return;
      const line = cleanLine(raw);
      if (!line.toLowerCase().includes(wanted)) return;
      if (rows.length < LINES_AT_ONCE) rows.push(`${total} ${line}`);
      else next = String(total);
    });
    return {
      parts: [{ title: `${rows.length} of ${count(total, 'log line')}`, body: rows.join('\n'), isExact: true }],
      next,
    };
  };
}
