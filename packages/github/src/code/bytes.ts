import { isUtf8 } from 'node:buffer';
import { LimitExceeded } from '@plugboard/core';

const LARGEST_FILE = 50 * 1024 * 1024;
const IMAGE_TYPES = new Map(Object.entries({ png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp' }));

/** Git calls a file binary if this many of its first bytes hold a zero. */
export const SNIFFED_BYTES = 8000;

export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, SNIFFED_BYTES).includes(0);

export const isUtf8Text = (bytes: Buffer): boolean => isUtf8(bytes) && !isBinary(bytes);

export function findImageType(path: string): string | undefined {
  const type = IMAGE_TYPES.get(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
  return type && `image/${type}`;
}

export function checkSize(path: string, size: number): void {
  if (size <= LARGEST_FILE) return;
  throw new LimitExceeded(`${path} is ${size} bytes, over the limit of 50 MiB. Use git for it.`);
}
