import { formatSize, LimitExceeded, LIMITS } from '@plugboard/core';
import { fileTypeFromBuffer } from 'file-type';
import { lookup } from 'mrmime';
import type { OpenFile } from '../access/open-file.ts';

export function sniffType(head: Buffer): Promise<{ ext: string; mime: string } | undefined> {
  return fileTypeFromBuffer(head).catch(() => undefined);
}

/** A whole file as base64. Its content decides its type, because a model refuses a JPEG that is called a PNG. */
export async function readMedia(
  file: OpenFile,
  reserve: (bytes: number) => Promise<void>,
): Promise<{ data: string; mimeType: string }> {
  if (file.size > LIMITS.mediaBytes) {
    const sizes = `${formatSize(file.size)}, over the ${formatSize(LIMITS.mediaBytes)} that one reply can carry`;
    throw new LimitExceeded(`${file.named} is ${sizes}. Use a smaller copy.`);
  }
  await reserve(file.size);
  const sniffed = (await sniffType(file.head))?.mime.split(';')[0];
  const named = lookup(file.path);
  const mimeType = (/^(?:image|audio)\//.test(sniffed ?? '') ? sniffed : named) ?? sniffed;
  return { data: file.read(0, file.size).toString('base64'), mimeType: mimeType ?? 'application/octet-stream' };
}

/** Extensions mislead about source code: `.ts` is registered for video. */
export function guessTextType(path: string): string {
  const named = lookup(path) ?? '';
  return /^text\/|[/+](?:json|xml)$/.test(named) ? named : 'text/plain';
}
