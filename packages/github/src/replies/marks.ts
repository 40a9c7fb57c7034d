import { visibleProse } from '@plugboard/core';

/** Code is sent unchanged, so its heading warns of characters that a person would not see. */
export function warnOfHidden(heading: string, shown: { text: string }[]): string {
  const whole = shown.map(({ text }) => text).join('\n');
  return visibleProse(whole) === whole ? heading : `${heading} [holds hidden characters]`;
}
