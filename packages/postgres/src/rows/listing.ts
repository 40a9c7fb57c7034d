import { fitLines, untrusted, UNTRUSTED_OVERHEAD } from '@plugboard/core';

/**
 * One page of lines that come from the database, marked as data, under a heading of ours.
 * `next` writes the notice, given the offset of the first line left out.
 */
export function listing(
  heading: string,
  lines: string[],
  { offset = 0, budget, next }: { offset?: number; budget: number; next(offset: number): string },
): string {
  const rest = lines.slice(offset);
  if (rest.length === 0) return offset > 0 ? `There is nothing at offset ${offset}. Start from 0.` : heading;
  const title = heading.length > budget / 3 ? '' : heading && `${heading}\n`;
  const { text, shown } = fitLines(rest, budget - title.length - UNTRUSTED_OVERHEAD, (fitting) =>
    next(offset + fitting),
  );
  const isWhole = text === rest.join('\n');
  const body = isWhole ? text : text.slice(0, text.lastIndexOf('\n'));
  return `${title}${untrusted(body, 'exact')}${isWhole ? '' : `\n${shown < rest.length ? next(offset + shown) : 'The last line is cut.'}`}`;
}

/** Text from the catalog, on one line. */
export function oneLine(text: string): string {
  return text.replace(/\s*[\n\r]\s*/g, ' ').trim();
}

/** 1234567 is 1.2M. */
export function roughly(amount: number): string {
  const [size, suffix] = (
    [
      [1e9, 'B'],
      [1e6, 'M'],
      [1e4, 'k'],
    ] as const
  ).find(([least]) => amount >= least) ?? [1, ''];
  return suffix
    ? `${Number((amount / (size === 1e4 ? 1e3 : size)).toPrecision(3))}${suffix}`
    : String(Math.round(amount));
}
