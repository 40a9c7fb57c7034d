// Writes a chosen number of a page's items as the text that the model reads.
import { fitLines, shortenBytes } from '../text/fit.ts';
import { untrusted } from '../text/untrusted.ts';
import { type Candidate, type Candidates, findNext, isByCursor, isRunningText } from './candidates.ts';
import { writeNotice } from './notice.ts';
import type { NextArguments, PageDefinition } from './page.ts';

export const STARTS_AGAIN = '[This has changed, so it starts again]';
/** A heading, the notes, the footer and the advice may each take this share of a reply, so that items always have room. */
const SHARE_BESIDE_ITEMS = 0.25;

export interface RenderedPage<Data = unknown> {
  text: string;
  data?: Data;
}

/** The first `wholeCount` candidates, and perhaps the start of the next one's text. */
export interface Selection {
  wholeCount: number;
  partOfNext?: string;
}

function splitSections<Item>({ section }: PageDefinition<Item>, shown: Candidate<Item>[]): Candidate<Item>[][] {
  if (!section || shown.length === 0) return [shown];
  const sections: Candidate<Item>[][] = [];
  for (const candidate of shown) {
    const open = sections.at(-1);
    if (open?.[0] && section(open[0].item) === section(candidate.item)) open.push(candidate);
    else sections.push([candidate]);
  }
  return sections;
}

function fitRemarks<Item>(remarks: PageDefinition<Item>['notes'], shown: Item[], room: number): string[] {
  const lines = (typeof remarks === 'function' ? remarks(shown) : remarks) ?? [];
  if (lines.length <= 1) return lines.map((line) => shortenBytes(line, room));
  return fitLines(lines, room, (count) => `[${lines.length - count} more notes]`).text.split('\n');
}

function writeSection<Item>(
  page: PageDefinition<Item>,
  shown: Candidate<Item>[],
  footer: string[],
  room: number,
): string[] {
  const { heading, header, paging } = page;
  const [first] = shown;
  const title = typeof heading === 'function' ? heading(shown.map(({ item }) => item)) : heading;
  const label = first?.givenBefore && isByCursor(paging) ? paging.label?.(first.item) : undefined;
  const lines = [
    ...(header === undefined ? [] : [header]),
    ...(label ? [`${shortenBytes(label, room / 2)} (continued)`] : []),
    ...shown.map(({ text }) => text),
    ...footer,
  ];
  const body = lines.join('\n');
  const isEmpty = body === '' && header === undefined && !first?.isBegun;
  return [
    ...(title ? [shortenBytes(title, room)] : []),
    ...(isEmpty ? [] : [page.untrusted ? untrusted(body, 'exact') : body]),
  ];
}

function describeRest<Item>(
  page: PageDefinition<Item>,
  next: NextArguments,
  { leftOut, partShown }: { leftOut: string; partShown: string },
  room: number,
): string {
  const { paging, continuesWith, advice } = page;
  if (isRunningText(paging)) {
    const rest = paging.resume(partShown);
    return writeNotice(rest.leftOut, rest.next);
  }
  const said = advice && advice.length <= room ? `${leftOut} ${advice}` : leftOut;
  if (!paging) return writeNotice(said);
  return writeNotice(said, { tool: continuesWith?.tool, arguments: { ...continuesWith?.arguments, ...next } });
}

export function layOut<Item, Data>(
  page: PageDefinition<Item, Data>,
  { list, remaining, hasRestarted }: Candidates<Item>,
  { wholeCount, partOfNext = '' }: Selection,
  { budget, isStructured }: { budget: number; isStructured?: boolean },
): RenderedPage<Data> {
  const room = Math.floor(budget * SHARE_BESIDE_ITEMS);
  const shown = list.slice(0, wholeCount);
  const begun = partOfNext ? list[wholeCount] : undefined;
  if (begun) shown.push({ ...begun, text: partOfNext.replace(/\n$/, ''), isBegun: true });
  const items = shown.map(({ item }) => item);
  const footer = fitRemarks(page.footer, items, room);
  const sections = splitSections(page, shown);
  const next = findNext(page, list, wholeCount, partOfNext);
  const leftOut = remaining === undefined || begun ? 'More follows.' : `${remaining - wholeCount} more.`;
  const lines = [
    ...(hasRestarted ? [STARTS_AGAIN] : []),
    ...sections.flatMap((section) => writeSection(page, section, section === sections.at(-1) ? footer : [], room)),
    ...fitRemarks(page.notes, items, room),
    ...(next ? [describeRest(page, next, { leftOut, partShown: partOfNext }, room)] : []),
  ];
  return { text: lines.join('\n'), data: isStructured ? page.data?.(items, { next: next ?? {}, footer }) : undefined };
}
