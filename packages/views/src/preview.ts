// Draws a plan's preview. It is plain text, in which a fenced diff and a line such as `Title: old → new` stand out.
import { renderDiff } from './diff.ts';
import { type Html, markup } from './html.ts';

const DIFF_FENCE = /^(`{3,})diff$/;
/** These mark other people's text for a model, and mean nothing to a person. */
export const UNTRUSTED_TAG = /^<\/?untrusted-\d+>$/;
/** A side is one JSON string, or holds no arrow, so that the place where it ends is beyond doubt. */
const SIDE = String.raw`"(?:[^"\\]|\\.)*"|[^→"]+`;
const BEFORE_AND_AFTER = new RegExp(String.raw`^([^:]{1,40}): (${SIDE}) → (${SIDE})$`);
const LONGEST_COMPARED_LINE = 20_000;

function renderLine(line: string): Html {
  const [, label, before, after] = (line.length <= LONGEST_COMPARED_LINE && BEFORE_AND_AFTER.exec(line)) || [];
  if (!label) return markup`<p>${line}</p>`;
  return markup`<p>${label}: <del>${before}</del> → <ins>${after}</ins></p>`;
}

export function renderPreview(preview: string): Html {
  const lines = preview.trimEnd().split(/\r?\n/);
  const parts: Html[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const fence = DIFF_FENCE.exec(line)?.[1];
    if (fence) {
      const closing = lines.indexOf(fence, index);
      const end = closing === -1 ? lines.length : closing;
      parts.push(renderDiff(lines.slice(index + 1, end)));
      index = end;
    } else if (!UNTRUSTED_TAG.test(line)) parts.push(renderLine(line));
  }
  return markup`<div class="preview">${parts}</div>`;
}
