import { isUtf8 } from 'node:buffer';
import { LimitExceeded } from '@plugboard/core';

const LARGEST_FILE = 50 * 1024 * 1024;
const IMAGE_TYPES: Record<string, string> = { png: 'png', jpg: 'jpeg', jpeg: 'jpeg', gif: 'gif', webp: 'webp' };

/** As git decides it. */
export const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, 8000).includes(0);

export function imageTypeOf(path: string): string | undefined {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  return Object.hasOwn(IMAGE_TYPES, extension) ? `image/${IMAGE_TYPES[extension]}` : undefined;
}

export function checkSize(path: string, size: number): void {
  if (size > LARGEST_FILE)
    throw new LimitExceeded(`${path} is ${size} bytes, over the limit of 50 MiB. Use git for it.`);
}

export const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !isBinary(bytes);
