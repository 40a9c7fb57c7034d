import type { Part } from '../events/part.ts';
import { Component } from '../ical/component.ts';
import { parameterOf, textOf } from '../ical/text.ts';

const SEARCHED = ['SUMMARY', 'LOCATION', 'DESCRIPTION', 'CATEGORIES', 'ORGANIZER', 'ATTENDEE'];
const texts = new WeakMap<Part, string>();

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

function searchedText(part: Part): string {
  let text = texts.get(part);
  if (text === undefined) {
    const event = Component.parse(part.source);
    const lines = SEARCHED.flatMap((name) => event.all(name));
    text = folded(
      lines.map((line) => `${parameterOf(line, 'CN') ?? ''} ${textOf(line).replace(/^mailto:/i, '')}`).join('\n'),
    );
    texts.set(part, text);
  }
  return text;
}

/** Every word must appear, whatever its case and accents. Quotes around words are left aside. */
export function matcher(query = ''): (part: Part) => boolean {
  const words = folded(query).match(/[^\s"“”]+/g) ?? [];
  if (words.length === 0) return () => true;
  return (part) => words.every((word) => searchedText(part).includes(word));
}
