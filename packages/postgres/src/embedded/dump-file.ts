import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { codeOf, decodeText, describeInvalidBytes, linesBefore, oneLine, requireEncoding } from '@plugboard/core';
import { ScriptError } from './script.ts';

const MOST_MEGABYTES = 256;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const TOO_LARGE = `it is over ${MOST_MEGABYTES} MB. Restore it into a PostgreSQL server and give that server's URL.`;
const CONVERT = 'Convert it with: pg_restore --file dump.sql FILE';
const DECLARED_ENCODING = /^SET client_encoding = '(\w+)/m;

const GZIP_MARK = Buffer.of(0x1f, 0x8b);
/** pg_dump's title, and then its settings, are this near the start. */
const TITLE_LENGTH = 200;
const SETTINGS_LENGTH = 2000;
const EXCERPT_LENGTH = 20;

const SINGLE_BYTE_ENCODING = /^(LATIN|WIN|ISO_|KOI8)/;
/** PostgreSQL's names, where no rule gives the standard one. */
const ENCODING_LABELS: Record<string, string> = {
  LATIN7: 'iso-8859-13',
  LATIN8: 'iso-8859-14',
  LATIN9: 'iso-8859-15',
  LATIN10: 'iso-8859-16',
  WIN866: 'ibm866',
  KOI8R: 'koi8-r',
  KOI8U: 'koi8-u',
};

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    const isTooLarge = codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
    throw new Error(isTooLarge ? TOO_LARGE : 'its gzip data is damaged. Is the file cut short?', { cause: error });
  }
}

function readScriptBytes(path: string): Buffer {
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
  const bytes = GZIP_MARK.equals(stored.subarray(0, GZIP_MARK.length)) ? gunzip(stored) : stored;
  const start = bytes.toString('latin1', 0, 7);
  if (/^(PGDMP|toc\.dat)/.test(start)) throw new Error(`it is in pg_dump's custom or tar format. ${CONVERT}`);
  return bytes;
}

/** pg_dump writes in the database's own encoding, and says which. */
function readDeclaredEncoding(bytes: Buffer): string | undefined {
  const declared = DECLARED_ENCODING.exec(bytes.toString('latin1', 0, SETTINGS_LENGTH))?.[1];
  if (!declared) return undefined;
  // An editor that saves a dump as UTF-8 leaves its declaration as it was.
  if (isUtf8(bytes)) return 'utf-8';
  if (!SINGLE_BYTE_ENCODING.test(declared)) return undefined;
  return requireEncoding(ENCODING_LABELS[declared] ?? declared.replace('WIN', 'windows-').replaceAll('_', '-'));
}

/** Invalid bytes stop the load, since they would become wrong values in every later answer. */
function decodeDump(bytes: Buffer, named?: string): string {
  const declared = readDeclaredEncoding(bytes);
  const { text, encoding, isValid } = decodeText(bytes, declared ?? named);
  if (text.includes('\0')) {
    throw new ScriptError(
      linesBefore(text.slice(0, text.indexOf('\0'))) + 1,
      'this holds a NUL, which SQL cannot. Unpack the file, or if it is UTF-16, start the server with --encoding utf-16le.',
    );
  }
  if (isValid) return text;
  const index = text.indexOf('\uFFFD');
  const excerpt = oneLine(text.slice(Math.max(0, index - EXCERPT_LENGTH), index + EXCERPT_LENGTH));
  const remedy = declared ? 'remove its SET client_encoding and start the server with --encoding' : undefined;
  throw new ScriptError(
    linesBefore(text.slice(0, index)) + 1,
    `near "${excerpt}". ${describeInvalidBytes(encoding, remedy)}.`,
  );
}

/** The text of a dump, once it is known to be a whole script. */
export function readDump(path: string, encoding?: string): string {
  const text = decodeDump(readScriptBytes(path), encoding);
  if (!text.trim()) throw new Error('it is empty. Did the command that made it fail?');
  const isFromPgDump = /^-- PostgreSQL database dump\r?$/m.test(text.slice(0, TITLE_LENGTH));
  if (isFromPgDump && !text.includes('-- PostgreSQL database dump complete')) {
    throw new ScriptError(
      linesBefore(text) + 1,
      'the file ends before pg_dump\'s closing "dump complete" comment. Is it cut short?',
    );
  }
  // Where every line ends the Windows or the old Mac way, so do the lines inside strings, and not on purpose.
  return /(?<!\r)\n/.test(text) ? text : text.replace(/\r\n?/g, '\n');
}
