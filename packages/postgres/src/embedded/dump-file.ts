import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { lineBreaksIn, ScriptError } from './script.ts';

const MOST_MEGABYTES = 256;

/** The text of a dump, once it is known to be a whole script in UTF-8. */
export function readDump(path: string): string {
  if (statSync(path).size > MOST_MEGABYTES * 1024 * 1024) {
    throw new Error(`it is over ${MOST_MEGABYTES} MB. Restore it into a PostgreSQL server and give that server's URL.`);
  }
  const bytes = readFileSync(path);
  if (bytes.toString('latin1', 0, 5) === 'PGDMP') {
    throw new Error("it is in pg_dump's custom format. Convert it with: pg_restore --file dump.sql FILE");
  }
  const text = new TextDecoder().decode(bytes);
  if (!text.trim()) throw new Error('it is empty. Did the command that made it fail?');
  if (!isUtf8(bytes) || text.includes('\0')) {
    const line = lineBreaksIn(text.slice(0, Math.max(text.indexOf('\uFFFD'), text.indexOf('\0')))) + 1;
    throw new ScriptError(
      line,
      'this is not UTF-8 text. Save the file as UTF-8, or make it with pg_dump --encoding=UTF8 --file.',
    );
  }
  const isFromPgDump = /^-- PostgreSQL database dump\r?$/m.test(text.slice(0, 200));
  if (isFromPgDump && !text.includes('-- PostgreSQL database dump complete')) {
    throw new ScriptError(
      lineBreaksIn(text) + 1,
      'the file ends before pg_dump\'s closing "dump complete" comment. Is it cut short?',
    );
  }
  // Where every line ends the Windows or the old Mac way, so do the lines inside strings, and not on purpose.
  return /(?<!\r)\n/.test(text) ? text : text.replace(/\r\n?/g, '\n');
}
