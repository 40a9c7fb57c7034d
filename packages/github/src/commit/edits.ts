import {
  applyEdit,
  decode,
  type DecodedText,
  describeInvalidBytes,
  type Edit,
  EditableText,
  encode,
  encodeAgain,
  InvalidInput,
  isAscii,
} from '@plugboard/core';

function editText(path: string, text: string, edits: Edit[]): string {
  const editable = new EditableText(text);
  for (const [index, edit] of edits.entries()) {
    applyEdit(editable, edit, { label: `Nothing was changed. Edit ${index + 1} of ${path}` });
  }
  return editable.toString();
}

/** The bytes of a file, with its byte-order mark. */
export function encodeFile(
  path: string,
  text: string,
  { encoding, mark }: Pick<DecodedText, 'encoding' | 'mark'>,
): Buffer {
  const body = encode(text, encoding);
  if (body) return Buffer.concat([mark, body]);
  throw new InvalidInput(
    `Nothing was changed: ${path} is in ${encoding}, which cannot hold the new text. Use other characters, or send it whole as base64.`,
  );
}

/** Changes only the bytes of the passages that are replaced. */
export function editFile(path: string, bytes: Buffer, file: DecodedText, edits: Edit[]): Buffer {
  const { text, encoding, mark } = file;
  const edited = editText(path, text, edits);
  const body = bytes.subarray(mark.length);
  if (encode(text, encoding)?.equals(body)) return encodeFile(path, edited, file);

  // Writing the text back would alter other bytes, so ASCII is edited in place. Latin-1 maps each byte to itself.
  const isAsciiEdit = edits.every(({ oldText, newText }) => isAscii(oldText + newText));
  if (isAsciiEdit && !/^utf-(?:16|32)/.test(encoding)) {
    const editedBody = Buffer.from(editText(path, body.toString('latin1'), edits), 'latin1');
    if (decode(editedBody, encoding) === edited) return Buffer.concat([mark, editedBody]);
  }
  const saved = file.isValid ? encodeAgain(edited, encoding, body) : undefined;
  if (saved) return Buffer.concat([mark, saved]);
  const cause = file.isValid
    ? `Some bytes would not survive being saved as ${encoding}`
    : describeInvalidBytes(encoding);
  throw new InvalidInput(
    `Nothing was changed: this edit would alter other bytes of ${path}. ${cause}. Or keep the edit to ASCII, or send the file whole as base64.`,
  );
}
