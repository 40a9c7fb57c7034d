import {
  badCursor,
  count,
  InvalidInput,
  linesBefore,
  page,
  type Page,
  type PageDefinition,
  readCursor,
  STARTS_AGAIN,
} from '@plugboard/core';
import type { FileText } from '../code/decode.ts';
import type { Line } from '../text/format.ts';
import { warnOfHidden } from './marks.ts';

/** "LINE,VERSION". */
const POSITION = /^(?:(\d+),(\w+))?$/;

interface FileRequest extends Pick<PageDefinition<unknown>, 'continuesWith'> {
  /** The file's blob. If that changes between two replies, the lines start again. */
  sha: string;
  startLine?: number;
  endLine?: number;
  cursor?: string;
}

function* readLines(text: string, firstLine: number, lastLine: number): Generator<Line> {
  let start = 0;
  for (let number = 1; number <= lastLine && start < text.length; number++) {
    const lineEnd = text.indexOf('\n', start);
    const end = lineEnd === -1 ? text.length : lineEnd;
    if (number >= firstLine) yield { number, text: text.slice(start, end) };
    start = end + 1;
  }
}

export function pageFile({ text, warning }: FileText, request: FileRequest): Page | string {
  const { sha, startLine = 1, endLine = Infinity, continuesWith } = request;
  if (text === '') return 'An empty file.';
  const total = linesBefore(text) + (text.endsWith('\n') ? 0 : 1);
  if (endLine < startLine) throw new InvalidInput('endLine comes before startLine. Swap them.');
  if (startLine > total) throw new InvalidInput(`The file has ${count(total, 'line')}. Give a smaller startLine.`);

  const cursor = readCursor(request.cursor);
  const position = POSITION.exec(cursor.position);
  if (!position) throw badCursor();
  const version = sha.slice(0, 4);
  const [, nextLine = startLine, cursorVersion = version] = position;
  const hasChanged = cursorVersion !== version;
  return page({
    heading(shown) {
      const range = shown.length > 0 ? `, lines ${shown[0]?.number}-${shown.at(-1)?.number}` : '';
      return warnOfHidden(`File of ${count(total, 'line')}${range}`, shown);
    },
    items: readLines(text, hasChanged ? startLine : Number(nextLine), endLine),
    format: (line) => line.text,
    untrusted: 'exact',
    notes: [...(hasChanged ? [STARTS_AGAIN] : []), ...(warning ? [warning] : [])],
    paging: { cursor: hasChanged ? readCursor() : cursor, position: ({ number }) => `${number},${version}` },
    continuesWith,
  });
}
