import { readFileSync } from 'node:fs';
import { InvalidInput, messageOf } from './errors.ts';

const MASK = '[redacted]';
const LONG_SECRET = 12;
/** People leave a slash in a password unescaped. Digits before a slash are a port. */
const URL_PASSWORD = /(:\/\/[^\s:/@[]{0,256}:)(?!\d+\/)\S{1,1024}@/g;
const URL_TOKEN = /(https?:\/\/)[^\s:/@]{16,1024}@/g;
const KNOWN_TOKEN = /\b(?:gh[pousr]_\w{20,}|github_pat_\w{20,}|sk-[\w-]{20,}|xox[abp]-[\w-]{10,}|AKIA[A-Z0-9]{16})/g;

const secrets = new Set<string>();
let anySecret: RegExp | undefined;

function patternFor(secret: string): string {
  const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // A short password such as "test" would otherwise be blanked inside "latest", which gives it away.
  return secret.length < LONG_SECRET ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}

export function conceal(value: string): void {
  if (!value) return;
  secrets.add(value).add(encodeURIComponent(value)).add(JSON.stringify(value).slice(1, -1));
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
  anySecret = new RegExp(longestFirst.map(patternFor).join('|'), 'g');
}

/** For errors and logs. Content is never passed through it. */
export function redact(text: string): string {
  const known = anySecret ? text.replace(anySecret, MASK) : text;
  return known.replace(URL_PASSWORD, `$1${MASK}@`).replace(URL_TOKEN, `$1${MASK}@`).replace(KNOWN_TOKEN, MASK);
}

function readSecretFile(variable: string, path: string): string {
  let value: string;
  try {
    value = readFileSync(path, 'utf8').trim();
  } catch (error) {
    throw new InvalidInput(`${variable} names a file that cannot be read: ${messageOf(error)}`);
  }
  if (!value) throw new InvalidInput(`${variable} names an empty file. Put the secret in ${path}.`);
  return value;
}

export function readSecret(name: string): string | undefined {
  const direct = process.env[name];
  const path = process.env[`${name}_FILE`];
  if (direct && path) throw new InvalidInput(`Both ${name} and ${name}_FILE are set. Keep one.`);
  const value = path ? readSecretFile(`${name}_FILE`, path) : direct || undefined;
  if (value) conceal(value);
  return value;
}
