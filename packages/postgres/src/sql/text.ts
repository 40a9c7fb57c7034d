// Names and values as SQL writes them. Nothing here needs the parser.

export function quoteName(...parts: (string | undefined)[]): string {
  return parts
    .filter((part) => part !== undefined)
    .map((part) => `"${part.replaceAll('"', '""')}"`)
    .join('.');
}

/** Turns a name as SQL writes it into the name that PostgreSQL stores. */
export function foldName(written: string): string {
  if (written.startsWith('"')) return written.slice(1, -1).replaceAll('""', '"');
  return written.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

export function toArrayLiteral(values: readonly (string | number)[]): string {
  return `{${values.map((value) => `"${String(value).replace(/["\\]/g, '\\$&')}"`).join(',')}}`;
}

/** Puts SQL on one line. `oneLine` would also change the spaces inside its names and literals. */
export function joinLines(sql: string): string {
  return sql.replace(/\s*[\n\r]\s*/g, ' ').trim();
}
