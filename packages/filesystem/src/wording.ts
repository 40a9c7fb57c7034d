import { fitLines } from '@plugboard/core';

const UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];

export function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), UNITS.length - 1);
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(2)} ${UNITS[power]}`;
}

/** A name with a line break in it is quoted, so that it cannot pass for two entries. */
export function oneLine(name: string): string {
  return /[\n\r]/.test(name) ? JSON.stringify(name) : name;
}

export function someOf(items: string[], most = 3): string {
  return items.slice(0, most).map(oneLine).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** The lines from `offset` that fit, then the footer. A footer that would crowd out the lines is shortened. */
export function page(lines: string[], offset: number, budget: number, footer = ''): string {
  if (offset > 0 && offset >= lines.length) return `[There are only ${lines.length} entries. Use a smaller offset.]`;
  const ending = footer && fitLines(footer.split('\n'), budget / 2, () => '').text.trimEnd();
  const { text } = fitLines(lines.slice(offset), budget - (ending ? ending.length + 1 : 0), (shown) => {
    const next = offset + shown;
    return `[${lines.length - next} more of ${lines.length}. Call again with "offset":${next}]`;
  });
  return text && ending ? `${text}\n${ending}` : text + ending;
}
