// What could hurt most in a write, for its summary. Beside "PUBLIC repository; ", each has 36 columns.
import { count, oneLine } from '@plugboard/core';

const LONGEST_RISK = 36;
const MENTION = /(?<![\w/`])@([a-z\d][\w-]*(?:\/[\w-]+)?)/gi;

/** Who is told beyond the usual subscribers: those named in `logins`, and those whom the texts mention. */
export function describeNotified(texts: (string | undefined)[], logins: string[] = []): string | undefined {
  const mentioned = texts.flatMap((text = '') => [...text.matchAll(MENTION)].map(([, name = '']) => name));
  const names = [...new Set([...logins, ...mentioned].map((name) => `@${oneLine(name).toLowerCase()}`))];
  if (names.length === 0) return undefined;
  const inFull = `notifies ${names.join(', ')}`;
  return inFull.length <= LONGEST_RISK
    ? inFull
    : `notifies ${count(names.length, 'person or team', 'people or teams')}`;
}

export function describeRisk(
  risk: string | undefined,
  { isPrivate, mayLeak }: { isPrivate: boolean; mayLeak: boolean },
): string | undefined {
  if (mayLeak) return 'PUBLIC repository, after private content was read';
  if (isPrivate) return risk?.replace(/^./, (first) => first.toUpperCase());
  return risk ? `PUBLIC repository; ${risk}` : 'PUBLIC repository';
}
