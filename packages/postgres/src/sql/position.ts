const CONTEXT = 40;

/** Shows a place in a statement as psql does. `position` counts characters from 1. */
export function showPosition(sql: string, position: number): string {
  const characters = [...sql.replace(/[\t\r]/g, ' ')];
  const index = position - 1;
  const linesUpToIt = characters.slice(0, index).join('').split('\n');
  const before = [...(linesUpToIt.at(-1) ?? '')];
  const following = characters.slice(index, index + CONTEXT).join('');
  const lead = `LINE ${linesUpToIt.length}: ${before.length > CONTEXT ? '…' : ''}${before.slice(-CONTEXT).join('')}`;
  return `${lead}${following.split('\n')[0]}\n${' '.repeat([...lead].length)}^ position ${position}`;
}
