import {
  byteLength,
  type CallContext,
  describeInvalidBytes,
  formatSize,
  largestFitting,
  linesBefore,
  type PageDefinition,
  type RestOfText,
  writeNotice,
} from '@plugboard/core';
import type { OpenFile } from '../access/open-file.ts';
import { requireText, type TextFormat } from '../text/format.ts';
import { type LineRange, readWindow, type TextWindow } from '../text/window.ts';

type ReplyLimit = Pick<CallContext, 'budget' | 'mostLines'>;

export interface TextRequest extends LineRange {
  /** As the next call should give them. */
  path?: string;
  encoding?: string;
}

export function describeInvalidText(encoding: string): string {
  return `[${describeInvalidBytes(encoding, 'give its "encoding"')}]`;
}

function nextRead({ path, encoding }: TextRequest, range: LineRange): RestOfText['next'] {
  return { tool: 'read_text_file', arguments: { path, encoding, ...range } };
}

function describeRest(file: OpenFile, window: TextWindow, request: TextRequest, shown: string): RestOfText {
  const { head, startLine, offset } = request;
  const lines = linesBefore(shown);
  const end = window.findEnd(shown);
  const start = lines > 0 && !offset ? { startLine: (startLine || 1) + lines } : { offset: end };
  // Where lines end in a bare CR, the cut goes by bytes, and only `head` needs them counted.
  const linesGiven = lines || (window.text.includes('\n') ? 0 : shown.split('\r').length - 1);
  return {
    leftOut: `${lines > 0 ? '' : 'The line goes on. '}${formatSize(file.size - end)} more in the file.`,
    next: nextRead(request, { ...start, head: head ? head - linesGiven : undefined }),
  };
}

/** Of a `tail` that is too long, the end is what was asked for, so this is the one text that loses its start. */
function keepEnd({ text, start }: TextWindow, format: TextFormat, request: TextRequest, limit: ReplyLimit): string {
  const fits = (some: string): boolean =>
    byteLength(some) <= limit.budget && linesBefore(some) < (limit.mostLines ?? Infinity);
  if (fits(text)) return text;
  const before = nextRead(request, start === format.mark.length ? { startLine: 1 } : { offset: start });
  const notice = `${writeNotice('Only the end fits.', before)}\n`;
  const ending = (length: number): string => text.slice(text.length - length).replace(/^\p{Cs}/u, '');
  const kept = ending(largestFitting(1, text.length, (length) => fits(notice + ending(length))));
  return notice + kept.slice(kept.indexOf('\n') + 1);
}

/** A range of a file's lines. `encoding` is the one that applies, by its standard name. */
export async function formatText(
  file: OpenFile,
  request: TextRequest,
  { encoding, signal, budget, mostLines }: ReplyLimit & { encoding?: string; signal: AbortSignal },
): Promise<PageDefinition<string>> {
  const format = requireText(file, encoding);
  const window = await readWindow(file, format, request, { leastBytes: budget, signal });
  const notes = window.isValid ? [] : [describeInvalidText(format.encoding)];
  if (!request.tail) {
    return { items: [window.text], notes, paging: { resume: (shown) => describeRest(file, window, request, shown) } };
  }
  const besideNotes = {
    budget: budget - byteLength(['', ...notes].join('\n')),
    mostLines: mostLines && mostLines - notes.length,
  };
  return { items: [keepEnd(window, format, request, besideNotes)], notes };
}
