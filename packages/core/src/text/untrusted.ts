import { digest } from '../digest.ts';

// The flags of England, Scotland and Wales are the only honest use of tag characters.
const REGION_FLAG = String.raw`\u{1F3F4}\u{E0067}\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}`;
const HIDDEN_RUN = new RegExp(String.raw`(${REGION_FLAG})|[\u{E0000}-\u{E007F}\u202A-\u202E\u2066-\u2069]+`, 'gu');
const OPENING = /<untrusted-(\d+)>/g;

/** The most characters that `untrusted` adds around a text. Leave room for it when fitting a budget. */
export const UNTRUSTED_OVERHEAD = 39;

/** Removes invisible tag and direction-override characters, and says so where they stood. */
export function visibleProse(text: string): string {
  return text.replace(HIDDEN_RUN, (_run, flag?: string) => flag ?? '[hidden characters removed]');
}

/** A number that the text does not hold, so it cannot close its own block. The same text gives the same number. */
function boundaryFor(text: string): string {
  const folded = text.normalize('NFKC');
  for (let hash = digest(text); ; hash = digest(hash)) {
    const boundary = String(100_000 + (Number.parseInt(hash.slice(0, 8), 16) % 900_000));
    if (!folded.includes(`${boundary}>`)) return boundary;
  }
}

/** Marks other people's text as data. `prose` goes through `visibleProse`; `exact` is for rows, code and logs. */
export function untrusted(text: string, kind: 'prose' | 'exact'): string {
  const body = kind === 'prose' ? visibleProse(text) : text;
  const boundary = boundaryFor(body);
  return `<untrusted-${boundary}>\n${body}\n</untrusted-${boundary}>`;
}

/** The closing tag that `start`, the first part of `whole`, lost by being cut; or nothing. */
export function lostBoundary(start: string, whole: string): string {
  let blockEnd = 0;
  for (const opening of start.matchAll(OPENING)) {
    if (opening.index < blockEnd) continue;
    const closing = `\n</untrusted-${opening[1]}>`;
    const closingAt = whole.indexOf(closing, opening.index);
    if (closingAt === -1) return '';
    blockEnd = closingAt + closing.length;
    if (blockEnd > start.length) return closing.length < UNTRUSTED_OVERHEAD ? closing : '';
  }
  return '';
}
