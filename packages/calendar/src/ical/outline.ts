// Finds the events and zone definitions in a text without reading their lines, so that a broken one hides no other.

/** The text of one component, and where it begins. */
export interface Block {
  source: string;
  offset: number;
}

export interface Outline {
  events: Block[];
  timezones: Block[];
  unclosedEvents: Block[];
  /** The lines outside all of these. */
  header: string;
  /** Where the last END:VCALENDAR begins, unless the text is cut short. */
  end?: number;
}

/** Files that were joined have a byte-order mark in the middle. */
const BOUNDARY = /^(?:\xef\xbb\xbf)?(BEGIN|END): ?(VEVENT|VTIMEZONE|VCALENDAR)[ \t]*(?:[\r\n]+|$)/gim;

export function readOutline(text: string): Outline {
  const outline: Outline = { events: [], timezones: [], unclosedEvents: [], header: '' };
  const cut = (offset: number, end: number): Block => ({ source: text.slice(offset, end), offset });
  let open: { name: string; offset: number } | undefined;
  let previousEnd = 0;
  for (const match of text.matchAll(BOUNDARY)) {
    const isEnd = match[1]?.toUpperCase() === 'END';
    const name = match[2]?.toUpperCase() ?? '';
    const lineEnd = match.index + match[0].length;
    if (!open) {
      outline.header += text.slice(previousEnd, match.index);
    } else if (isEnd && name === open.name) {
      const blocks = name === 'VEVENT' ? outline.events : outline.timezones;
      blocks.push(cut(open.offset, lineEnd));
    } else if (open.name === 'VEVENT') {
      outline.unclosedEvents.push(cut(open.offset, match.index));
    }
    open = !isEnd && name !== 'VCALENDAR' ? { name, offset: match.index } : undefined;
    outline.end = isEnd && name === 'VCALENDAR' ? match.index : undefined;
    previousEnd = lineEnd;
  }
  if (open?.name === 'VEVENT') outline.unclosedEvents.push(cut(open.offset, text.length));
  return outline;
}
