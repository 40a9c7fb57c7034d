import {
  clip,
  digest,
  InvalidInput,
  linesBefore,
  shorten,
  untrusted,
  UNTRUSTED_OVERHEAD,
  visibleProse,
} from '@plugboard/core';

/** Our own words, then other people's. */
export interface Part {
  title: string;
  body?: string;
  /** Code and logs, which are sent unchanged. */
  isExact?: boolean;
  /** What the lines that open a file or a comment start with. Pages break there when they can. */
  mark?: string;
  /** The body's first line number, for a title that gives the range shown. */
  firstLine?: number;
}

/** What one round of requests to GitHub yields. */
export interface Leaf {
  parts: Part[];
  /** Where the next leaf is. */
  next?: string;
  /** Whether that leaf belongs in the same reply if there is room, as in a thread. A list stops after each. */
  flows?: boolean;
}

/** Loads the leaf at a place. The first is at ''. */
export type Document = (place: string) => Promise<Leaf>;

interface Position {
  part: number;
  offset: number;
  /** Of the text before `offset`, to notice when that has changed between calls. */
  seal: string;
  place: string;
}

const RESTARTED = '[This changed, so it restarts]';
/** With less room than this, a part waits for the next reply. */
const USEFUL_ROOM = 600;

const sealOf = (body: string, offset: number): string => (offset > 0 ? digest(body.slice(0, offset)).slice(0, 4) : '');

export const cursorAt = (place: string): string => `0.0..${place}`;

function positionOf(cursor: string | undefined): Position {
  const match = /^(\d{1,9})\.(\d{1,9})\.([\da-f]{0,4})\.([\w:=+/,-]{0,300})$/.exec(cursor || cursorAt(''));
  if (!match) throw new InvalidInput('That is not a cursor from this server. Copy it exactly, or leave it out.');
  return { part: Number(match[1]), offset: Number(match[2]), seal: match[3] ?? '', place: match[4] ?? '' };
}

/** The start of `text` that fits: up to a mark if one is in its later half, else whole lines, else part of a line. */
function sliceFor(text: string, room: number, mark: string | undefined): string {
  if (text.length <= room) return text;
  const start = clip(text, room);
  const atMark = mark ? start.lastIndexOf(`\n${mark}`) : -1;
  return start.slice(0, (atMark > room / 2 ? atMark : start.lastIndexOf('\n')) + 1 || undefined);
}

/** Renders a part from `offset` in `room` characters, and says how far it got. It always advances. */
function render(part: Part, body: string, offset: number, room: number): { text: string; end: number } {
  if (!body) return { text: shorten(part.title, room), end: 0 };
  const extras = (part.firstLine ? 24 : 0) + (part.isExact && room > 400 ? 30 : 0);
  const inner = room - UNTRUSTED_OVERHEAD - extras - 1;
  const title = shorten(part.title, Math.max(2, Math.floor(inner / 2)));
  const opened = part.mark && offset > 0 && room > 800 ? body.lastIndexOf(`\n${part.mark}`, offset - 1) + 1 : offset;
  const heading =
    opened < offset ? `${shorten(body.slice(opened, body.indexOf('\n', opened)), 200)} (continued)\n` : '';
  const slice = sliceFor(body.slice(offset), Math.max(2, inner - title.length - heading.length), part.mark);
  const end = offset + slice.length;
  const first = part.firstLine && part.firstLine + linesBefore(body, offset);
  const range = first ? `, lines ${first}-${first + linesBefore(body, end - 1, offset)}` : '';
  const flag = room > 400 && visibleProse(slice) !== slice ? ' [holds hidden characters]' : '';
  return { text: `${title}${range}${flag}\n${untrusted(heading + slice.replace(/\n$/, ''), 'exact')}`, end };
}

/** As much of a document as fits the budget. Following the cursors gives all of it, once. */
export async function paged(document: Document, budget: number, cursor?: string, tool?: string): Promise<string> {
  let { part: index, offset, seal, place } = positionOf(cursor);
  const notice = (left: string, next: string): string =>
    `[${left}. ${tool ? `Call ${tool}` : 'Repeat'} with cursor "${next}"]`;
  const texts: string[] = [];
  let used = 0;
  const add = (text: string): void => {
    texts.push(text);
    used += text.length + 1;
  };
  const ending = (left: string, next: string): string => [...texts, notice(left, next)].join('\n');

  for (;;) {
    const { parts, next, flows } = await document(place);
    const farthest = next && next.length > place.length ? next : place;
    for (let part = parts[index]; part; part = parts[++index], offset = 0) {
      const body = part.isExact ? (part.body ?? '') : visibleProse(part.body ?? '');
      if (offset > 0 && (offset >= body.length || sealOf(body, offset) !== seal)) {
        offset = 0;
        add(RESTARTED);
      }
      const digits = String(body.length).length;
      const room = budget - used - notice(' more lines', `${index + 1}..0000.${farthest}`).length - 2 * digits - 1;
      const whole = part.title.length + (body ? 2 * (body.length + part.title.length + UNTRUSTED_OVERHEAD + 55) : 0);
      const isFresh = texts.every((text) => text === RESTARTED);
      if (!isFresh && room < Math.min(whole, USEFUL_ROOM)) return ending('More follows', `${index}.0..${place}`);
      const { text, end } = render(part, body, offset, room);
      add(text);
      if (end < body.length) {
        const left = `${linesBefore(body, body.length - 1, end) + 1} more lines`;
        return ending(left, `${index}.${end}.${sealOf(body, end)}.${place}`);
      }
    }
    if (next === undefined) return texts.join('\n') || 'There is no more.';
    if (!flows || budget - used < USEFUL_ROOM) return ending('More exist', cursorAt(next));
    [place, index, offset, seal] = [next, 0, 0, ''];
  }
}
