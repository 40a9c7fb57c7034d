const NOT_ASCII = /[\u0080-\uFFFF]/;

export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

/** Text as a person would type it: composed accents, ordinary spaces and straight apostrophes. */
export function plainSpelling(text: string): string {
  if (isAscii(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u00A0\u2007\u2009\u202F]/g, ' ')
    .replace(/[\u2018\u2019]/g, "'");
}
