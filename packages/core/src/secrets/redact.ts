import { MASK, maskSecretShapes } from './shapes.ts';

const LONG_SECRET = 12;

const secrets = new Set<string>();
let anySecret: RegExp | undefined;

function toPattern(secret: string): string {
  const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // A short password such as "test" would otherwise be blanked inside "latest", which gives it away.
  return secret.length < LONG_SECRET ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}

export function conceal(value: string): void {
  if (!value || secrets.has(value)) return;
  secrets.add(value).add(encodeURIComponent(value)).add(JSON.stringify(value).slice(1, -1));
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
  anySecret = new RegExp(longestFirst.map(toPattern).join('|'), 'g');
}

/** For errors and logs. Content is never passed through it. */
export function redact(text: string): string {
  const known = anySecret ? text.replace(anySecret, MASK) : text;
  return maskSecretShapes(known);
}
