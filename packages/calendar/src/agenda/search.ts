import type { SeriesPart } from '../events/part.ts';
import { Component } from '../ical/component.ts';
import { readParameter, readText } from '../ical/text.ts';

const SEARCHED = ['SUMMARY', 'LOCATION', 'DESCRIPTION', 'CATEGORIES', 'ORGANIZER', 'ATTENDEE'];
const texts = new WeakMap<SeriesPart, string>();

const simplify = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

function getSearchedText(part: SeriesPart): string {
  let text = texts.get(part);
  if (text === undefined) {
    const event = Component.parse(part.source);
    const lines = SEARCHED.flatMap((name) => event.all(name));
    text = simplify(
      lines.map((line) => `${readParameter(line, 'CN') ?? ''} ${readText(line).replace(/^mailto:/i, '')}`).join('\n'),
    );
    texts.set(part, text);
  }
  return text;
}

/** Every word must appear, whatever its case and accents. Quotes around words are left aside. */
export function createMatcher(query = ''): (part: SeriesPart) => boolean {
  const words = simplify(query).match(/[^\s"“”]+/g) ?? [];
  return (part) => words.every((word) => getSearchedText(part).includes(word));
}
