// A reply of several sections, such as a pull request's description, checks, reviews and diff.
import {
  badCursor,
  type Cursor,
  digest,
  page,
  type Page,
  type PageDefinition,
  readCursor,
  STARTS_AGAIN,
  visibleProse,
} from '@plugboard/core';
import type { BatchLoader } from '../api/batches.ts';
import type { Section } from '../text/format.ts';
import { warnOfHidden } from './marks.ts';

/** "SECTION,CHECKSUM,BATCH". A section that has changed has another position, so it starts again and nothing is skipped. */
const POSITION = /^(?:(\d+),[\da-f]{4},(.*))?$/;
const OPENS_FILE_OR_COMMENT = /^(?:=== |--- @).*/;

interface SectionItem {
  section: Section;
  text: string;
  position: string;
}

/** The next batch is loaded only when the reply has room for more. */
async function* loadItems(load: BatchLoader<Section[]>, cursor: Cursor): AsyncGenerator<SectionItem> {
  const start = POSITION.exec(cursor.position);
  if (!start) throw badCursor();
  let firstSection = Number(start[1] ?? 0);
  let batchPosition: string | undefined = start[2] ?? '';
  while (batchPosition !== undefined) {
    const { data: sections, next } = await load(batchPosition);
    for (const [index, section] of [...sections.entries()].slice(firstSection)) {
      // A section with no items still shows its heading.
      const texts = section.items?.length ? section.items : [''];
      const position = `${index},${digest(texts.join('\n')).slice(0, 4)},${batchPosition}`;
      for (const text of texts) yield { section, text, position };
    }
    firstSection = 0;
    batchPosition = next;
  }
}

function writeHeading(shown: SectionItem[]): string {
  const section = shown[0]?.section;
  if (!section) return 'There is no more.';
  return section.isExact ? warnOfHidden(section.heading, shown) : section.heading;
}

/** A resource has no cursor, and names the tool that it `continuesWith`. */
export function pageSections(
  source: Section[] | BatchLoader<Section[]>,
  givenCursor: string | undefined,
  continuesWith?: PageDefinition<unknown>['continuesWith'],
): Page {
  const cursor = readCursor(givenCursor);
  const load = Array.isArray(source) ? async () => ({ data: source }) : source;
  // Core itself says so for an item that it gave in part.
  const hasRestarted = (first?: SectionItem): boolean => cursor.skip > 0 && first?.position !== cursor.position;
  return page({
    heading: writeHeading,
    items: loadItems(load, cursor),
    format: ({ section, text }) => (section.isExact ? text : visibleProse(text)),
    section: ({ section }) => section,
    untrusted: 'exact',
    notes: ([first]) => (!cursor.partial && hasRestarted(first) ? [STARTS_AGAIN] : []),
    paging: {
      cursor,
      position: ({ position }) => position,
      label: ({ text }) => OPENS_FILE_OR_COMMENT.exec(text)?.[0],
    },
    continuesWith,
  });
}
