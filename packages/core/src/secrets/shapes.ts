import { isSecretName } from './names.ts';

export const MASK = '[redacted]';

/** People leave a slash or an at sign in a password unescaped. Digits before a slash are a port. */
const URL_PASSWORD = /(:\/\/[^\s:/@[]{0,256}:)(?!\d+\/)(\S{1,1024})@/g;
const URL_TOKEN = /(https?:\/\/)([^\s:/@]{16,1024})@/g;
const BEARER_TOKEN = /(\bBearer )([\w.~+/=-]{12,})/g;
const PRIVATE_KEY = /(-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----)[^]*/;

const TOKEN_FORMATS = [
  /gh[pousr]_\w{20,}|github_pat_\w{20,}/, // GitHub
  /gl(?:pat|dt|rt|ptt|oas|cbt)-[\w.-]{20,}/, // GitLab
  /sk-[\w-]{20,}/, // OpenAI, Anthropic
  /[sr]k_(?:live|test)_\w{16,}/, // Stripe
  /xox[abeprs]-[\w-]{10,}/, // Slack
  /A[KS]IA[A-Z0-9]{16}/, // AWS
  /AIza[\w-]{35}|ya29\.[\w.-]{20,}/, // Google
  /npm_[A-Za-z0-9]{36}/,
  /eyJ[\w-]{10,4096}\.eyJ[\w-]{10,8192}\.[\w-]{10,}/, // A signed JWT
];
const KNOWN_TOKEN = new RegExp(`\\b(?:${TOKEN_FORMATS.map(({ source }) => source).join('|')})`, 'g');

/** `name=`, `"name": ` or SQL's `name '`, up to where the value starts. */
const ASSIGNMENT = /(?<![\w-])([\w-]{1,100})["']?(?: ?[=:] ?| (?='))/g;
const ASSIGNED_VALUE = /^(?:"[^"]*"?|'[^']*'?|(?:(?:Bearer|Basic) )?[^\s"']+)/;

/** The passwords and tokens in the logins of the URLs in a text. */
export function findUrlSecrets(text: string): string[] {
  return [...text.matchAll(URL_PASSWORD), ...text.matchAll(URL_TOKEN)].map(([, , secret = '']) => secret);
}

/** Masks what is a secret by its shape alone. */
export function maskSecretShapes(text: string): string {
  return text
    .replace(PRIVATE_KEY, `$1${MASK}`)
    .replace(URL_PASSWORD, `$1${MASK}@`)
    .replace(URL_TOKEN, `$1${MASK}@`)
    .replace(BEARER_TOKEN, `$1${MASK}`)
    .replace(KNOWN_TOKEN, MASK);
}

/** Masks what is assigned to a secret's name. It is for data and not for prose, where "token: expired" is no secret. */
export function maskSecretAssignments(text: string): string {
  let masked = '';
  let copiedUpTo = 0;
  for (const { 0: opening, 1: name = '', index } of text.matchAll(ASSIGNMENT)) {
    if (index < copiedUpTo || !isSecretName(name)) continue;
    const valueStart = index + opening.length;
    const value = ASSIGNED_VALUE.exec(text.slice(valueStart))?.[0];
    if (!value) continue;
    masked += text.slice(copiedUpTo, valueStart) + MASK;
    copiedUpTo = valueStart + value.length;
  }
  return masked + text.slice(copiedUpTo);
}

export function holdsSecret(text: string): boolean {
  return maskSecretAssignments(maskSecretShapes(text)) !== text;
}
