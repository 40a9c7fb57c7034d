import { type Html, markup } from './html.ts';

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Only lines that repeat the name are folded into a heading, so that no text can hide in them. */
const FILE_HEADER =
  /^(?:Index: (.*)\n=+\n--- \1\toriginal\n\+\+\+ \1\tmodified|--- (?:a\/)?(.*)\n\+\+\+ (?:b\/)?\2)(?=\n|$)/;
const MOST_HEADER_LINES = 4;
/** The browser lays out only the groups that are on the screen, which keeps a long diff quick. */
const ROWS_IN_GROUP = 100;

function renderRow(kind: string, oldNumber: number | '', newNumber: number | '', line: string): Html {
  return markup`<div class="row ${kind}"><i>${oldNumber}</i><i>${newNumber}</i><b>${line.slice(0, 1)}</b><span>${line.slice(1)}</span></div>`;
}

function renderLooseLine(line: string): Html {
  if (!/^[-+]/.test(line)) return markup`<div class="remark">${line}</div>`;
  return renderRow(line.startsWith('+') ? 'added' : 'removed', '', '', line);
}

/** A hunk's header says how many lines it has, so a line of the file can never pass for a header. */
function* renderRows(lines: string[]): Generator<Html> {
  const next = { old: 0, new: 0 };
  const left = { old: 0, new: 0 };
  const take = (side: 'old' | 'new'): number => {
    left[side] -= 1;
    next[side] += 1;
    return next[side] - 1;
  };
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (left.old > 0 && line.startsWith('-')) yield renderRow('removed', take('old'), '', line);
    else if (left.new > 0 && line.startsWith('+')) yield renderRow('added', '', take('new'), line);
    else if (left.old > 0 && line.startsWith(' ')) yield renderRow('kept', take('old'), take('new'), line);
    else if (HUNK.test(line)) {
      const [, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK.exec(line) ?? [];
      Object.assign(next, { old: Number(oldStart), new: Number(newStart) });
      Object.assign(left, { old: Number(oldCount), new: Number(newCount) });
      yield markup`<div class="remark">${line}</div>`;
    } else {
      const [header, name, otherName] =
        FILE_HEADER.exec(lines.slice(index, index + MOST_HEADER_LINES).join('\n')) ?? [];
      if (header) index += header.split('\n').length - 1;
      yield header ? markup`<div class="file">${name ?? otherName}</div>` : renderLooseLine(line);
    }
  }
}

/** A unified diff, of one file or several. */
export function renderDiff(lines: string[]): Html {
  const rows = [...renderRows(lines)];
  const groups: Html[] = [];
  for (let start = 0; start < rows.length; start += ROWS_IN_GROUP) {
    groups.push(markup`<div class="rows">${rows.slice(start, start + ROWS_IN_GROUP)}</div>`);
  }
  return markup`<div class="diff">${groups}</div>`;
}
