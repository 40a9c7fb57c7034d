// Load this on first use: it brings the tables of every encoding.
import { decodeText, type DecodedText, describeInvalidBytes } from '@plugboard/core';
import { SNIFFED_BYTES } from './bytes.ts';

export interface FileText extends DecodedText {
  /** Set if some bytes are not valid. */
  warning?: string;
}

/** Undefined for a binary file. Zeros are looked for after decoding, since UTF-16 is full of them. */
export function decodeFile(bytes: Buffer, encoding: string | undefined): FileText | undefined {
  if (decodeText(bytes.subarray(0, SNIFFED_BYTES), encoding).text.includes('\0')) return undefined;
  const decoded = decodeText(bytes, encoding);
  return decoded.isValid ? decoded : { ...decoded, warning: `${describeInvalidBytes(decoded.encoding)}.` };
}
