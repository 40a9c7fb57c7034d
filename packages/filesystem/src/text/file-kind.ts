import { extname } from 'node:path';
import { decode, formatSize, hasInvalidBytes } from '@plugboard/core';
import type { OpenFile } from '../access/open-file.ts';
import { findTextFormat, isControl, MOST_CONTROLS } from './format.ts';

/** These can be all ASCII, and are still not plain text. */
const DOCUMENT_SIGNATURE = /^\s*(?:%(PDF)-\d|\{\\(rtf)\d)/;
const NOT_IN_TEXT = /[^\P{Cc}\s]|\uFFFD/u;
/** Their signature does not tell which program's document they hold. */
const CONTAINERS = new Set(['zip', 'cfb']);
const KINDS: Record<string, string> = {
  doc: 'a Word document',
  docx: 'a Word document',
  xls: 'an Excel workbook',
  xlsx: 'an Excel workbook',
  ppt: 'a PowerPoint presentation',
  pptx: 'a PowerPoint presentation',
  pdf: 'a PDF document',
  rtf: 'an RTF document',
  sqlite: 'an SQLite database',
  zip: 'a ZIP archive',
  image: 'an image',
  audio: 'an audio file',
  video: 'a video',
};

function isBinary(head: Buffer, encoding: string | undefined): boolean {
  const format = findTextFormat(head, encoding);
  if (!format) return true;
  if (format.mark.length > 0) return false;
  // Any bytes can be called UTF-16, and a document's then give these.
  if (format.newline.length > 1) return NOT_IN_TEXT.test(decode(head, format.encoding, { isCutShort: true }));
  // Compressed or encrypted bytes can go a while without a NUL.
  const isUtf8 = !hasInvalidBytes(head, decode(head, 'utf-8', { isCutShort: true }), 'utf-8');
  return !isUtf8 && head.filter(isControl).length > head.length * MOST_CONTROLS;
}

/** Such as "a Word document (docx, 12.00 KB)". Undefined for plain text. */
export async function describeNonText({ head, path, size }: OpenFile, encoding?: string): Promise<string | undefined> {
  const [, pdf, rtf] = DOCUMENT_SIGNATURE.exec(head.toString('latin1', 0, 1024)) ?? [];
  if (!pdf && !rtf && !isBinary(head, encoding)) return undefined;
  const sniffed = await (await import('./media.ts')).sniffType(head);
  const byContent = (pdf ?? rtf)?.toLowerCase() ?? sniffed?.ext;
  const byName = extname(path).slice(1).toLowerCase();
  const format = byContent && !(CONTAINERS.has(byContent) && byName) ? byContent : byName;
  const known = [format, sniffed?.mime.split('/')[0] ?? ''].find((key) => Object.hasOwn(KINDS, key));
  return `${known ? KINDS[known] : 'a binary file'} (${format && `${format}, `}${formatSize(size)})`;
}
