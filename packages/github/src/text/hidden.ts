// What is code and what is HTML takes a real parser, so each candidate is marked and then looked for in the rendered page.
import { randomBytes } from 'node:crypto';
import MarkdownIt from 'markdown-it';

const renderer = new MarkdownIt({ html: true });

const OPENER = String.raw`<!--(?!-?>)|<\?|<!\[CDATA\[|<![A-Za-z]`;
/** A link definition that leads nowhere or has a title, as in `[//]: # (a remark)`. */
const DEFINITION = String.raw`\[(?=[^[\]\n]{1,999}\]:[ \t]*(?:#(?!\S)|<>|\S{1,2000}[ \t]+["'(]))`;
const CANDIDATE = new RegExp(`${OPENER}|${DEFINITION}|-->`, 'g');
const CLOSERS: Record<string, string> = { '<!--': '-->', '[': '\n' };

/** The positions of the candidates that a person would see as text. */
function findShown(markdown: string): Set<number> {
  const mark = randomBytes(8).toString('hex');
  const marked = markdown.replace(CANDIDATE, (found, at: number) =>
    found === '-->' ? `${mark}${at}x${found}` : `${found}${mark}${at}x`,
  );
  const asText = new RegExp(
    String.raw`(?<=&lt;(?:!--|\?|!\[CDATA\[|![A-Za-z])|(?<!<!\[CDATA)\[)${mark}(\d+)x|${mark}(\d+)x--&gt;`,
    'g',
  );
  return new Set([...renderer.render(marked).matchAll(asText)].map((match) => Number(match[1] ?? match[2])));
}

/** Flags the comments and definitions that a rendered page leaves out. The same text inside code stays as it is. */
export function flagHidden(markdown: string): string {
  const shown = findShown(markdown);
  const findEnd = (opener: string, from: number): number => {
    const closer = CLOSERS[opener] ?? '>';
    let at = markdown.indexOf(closer, from);
    while (shown.has(at) && closer === '-->') at = markdown.indexOf(closer, at + 1);
    return at === -1 ? markdown.length : at + closer.trim().length;
  };
  let flagged = '';
  let done = 0;
  for (const { 0: opener, index } of markdown.matchAll(CANDIDATE)) {
    if (index < done || opener === '-->' || shown.has(index)) continue;
    const end = findEnd(opener, index + opener.length);
    flagged += `${markdown.slice(done, index)}[hidden text: ${markdown.slice(index, end)}]`;
    done = end;
  }
  return flagged + markdown.slice(done);
}
