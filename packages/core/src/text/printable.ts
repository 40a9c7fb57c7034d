// Controls (bar tab and line ends), tag characters and direction overrides.
const DECEPTIVE = /\r(?!\n)|[^\P{Cc}\t\r\n]|[\u{E0000}-\u{E007F}\u202A-\u202E\u2066-\u2069]/gu;

/** Spells out the characters that could hide or reorder text on a person's screen. */
export function printable(text: string): string {
  return text.replace(DECEPTIVE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
