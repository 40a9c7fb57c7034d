import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { linesBefore } from '@plugboard/core';
import iconv from 'iconv-lite';
import { ScriptError } from './script.ts';

const MOST_MEGABYTES = 256;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const TOO_LARGE = `it is over ${MOST_MEGABYTES} MB. Restore it into a PostgreSQL server and give that server's URL.`;
const CONVERT = 'Convert it with: pg_restore --file dump.sql FILE';
const DECLARED_ENCODING = /^SET client_encoding = '(\w+)/m;

/** PostgreSQL's names, where they are not the usual ones. */
const ENCODINGS: Record<string, string> = {
  LATIN5: 'iso-8859-9',
  LATIN6: 'iso-8859-10',
  LATIN7: 'iso-8859-13',
  LATIN8: 'iso-8859-14',
  LATIN9: 'iso-8859-15',
  LATIN10: 'iso-8859-16',
};

function gunzipped(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw new Error(isTooLarge ? TOO_LARGE : 'its gzip data is damaged. Is the file cut short?', { cause: error });
  }
}

function scriptBytes(path: string): Buffer {
  const status = statSync(path);
  if (status.isDirectory()) {
    throw new Error(
      existsSync(join(path, 'toc.dat'))
        ? `it is in pg_dump's directory format. ${CONVERT}`
        : 'it is a folder. Give the .sql files in it.',
    );
  }
  if (status.size > MOST_BYTES) throw new Error(TOO_LARGE);
  const stored = readFileSync(path);
  const bytes = stored[0] === 0x1f && stored[1] === 0x8b ? gunzipped(stored) : stored;
  const start = bytes.toString('latin1', 0, 7);
  if (/^(PGDMP|toc\.dat)/.test(start)) throw new Error(`it is in pg_dump's custom or tar format. ${CONVERT}`);
  return bytes;
}

/** pg_dump writes in the database's own encoding, and says which. */
function decoded(bytes: Buffer): string {
  const declared = DECLARED_ENCODING.exec(bytes.toString('latin1', 0, 2000))?.[1] ?? '';
  const encoding = ENCODINGS[declared] ?? declared;
  // Text that is valid UTF-8 in spite of what it declares has been through an editor.
  const isLegacy = /^(LATIN|WIN|ISO_|KOI8)/.test(declared) && iconv.encodingExists(encoding) && !isUtf8(bytes);
  const text = isLegacy ? iconv.decode(bytes, encoding) : new TextDecoder().decode(bytes);
  const isSound = isLegacy ? !text.includes('\uFFFD') : isUtf8(bytes);
  if (!isSound || text.includes('\0')) {
    throw new ScriptError(
      linesBefore(text.slice(0, Math.max(text.indexOf('\uFFFD'), text.indexOf('\0')))) + 1,
      'this is not UTF-8 text. Unpack the file, save it as UTF-8, or make it with pg_dump --encoding=UTF8 --file.',
    );
  }
  return text;
}

/** The text of a dump, once it is known to be a whole script. */
export function readDump(path: string): string {
  const text = decoded(scriptBytes(path));
  if (!text.trim()) throw new Error('it is empty. Did the command that made it fail?');
  const isFromPgDump = /^-- PostgreSQL database dump\r?$/m.test(text.slice(0, 200));
  if (isFromPgDump && !text.includes('-- PostgreSQL database dump complete')) {
    throw new ScriptError(
      linesBefore(text) + 1,
      'the file ends before pg_dump\'s closing "dump complete" comment. Is it cut short?',
    );
  }
  // Where every line ends the Windows or the old Mac way, so do the lines inside strings, and not on purpose.
  return /(?<!\r)\n/.test(text) ? text : text.replace(/\r\n?/g, '\n');
}
