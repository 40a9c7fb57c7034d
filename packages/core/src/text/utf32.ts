// The Encoding Standard leaves UTF-32 out, but PowerShell can write it.

export function decodeUtf32(bytes: Uint8Array, encoding: string): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const characters = Array.from({ length: Math.floor(bytes.length / 4) }, (_, index) => {
    const codePoint = view.getUint32(index * 4, encoding === 'utf-32le');
    const isValid = codePoint <= 0x10ffff && (codePoint < 0xd800 || codePoint > 0xdfff);
    return isValid ? String.fromCodePoint(codePoint) : '\uFFFD';
  });
  return characters.join('');
}

export function encodeUtf32(text: string, encoding: string): Buffer {
  const codePoints = Uint32Array.from(text, (character) => character.codePointAt(0) ?? 0);
  const littleEndian = Buffer.from(codePoints.buffer);
  return encoding === 'utf-32le' ? littleEndian : littleEndian.swap32();
}
