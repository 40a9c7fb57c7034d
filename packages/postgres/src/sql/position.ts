const CONTEXT = 40;

/** Shows a place in a statement as psql does. `position` counts characters from 1. */
export function pointAt(sql: string, position: number): string {
  const characters = Array.from(sql.replace(/[\t\r]/g, ' '));
  const linesBefore = characters
    .slice(0, position - 1)
    .join('')
    .split('\n');
  const before = Array.from(linesBefore.at(-1) ?? '');
  const [after] = characters
    .slice(position - 1, position - 1 + CONTEXT)
    .join('')
    .split('\n');
  const lead = `LINE ${linesBefore.length}: ${before.length > CONTEXT ? '…' : ''}${before.slice(-CONTEXT).join('')}`;
  return `${lead}${after}\n${' '.repeat(Array.from(lead).length)}^ position ${position}`;
}
