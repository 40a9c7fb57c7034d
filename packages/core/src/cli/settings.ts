import type { OptionValues } from '../define/server.ts';
import { InvalidInput } from '../errors.ts';
import { stateDir } from '../folders.ts';
import { isLoopback } from '../loopback.ts';
import { readSecret } from '../secrets/read-secret.ts';
import type { HttpSettings, Settings } from '../settings.ts';
import { requireEncoding } from '../text/encoding-names.ts';
import { wholeNumber } from './command-line.ts';
import { type COMMON_OPTIONS, DEFAULTS } from './options.ts';

type Given = OptionValues<typeof COMMON_OPTIONS>;

const DAY_SECONDS = 86_400;
const SHORTEST_SECRET = 16;
const HTTP_ONLY = [
  'public-url',
  'oauth-issuer',
  'no-auth',
  'stateless',
  'max-sessions',
  'session-idle',
  'drain-delay',
] as const;

function limit(given: Given, option: keyof typeof DEFAULTS, least: number, most: number): number {
  const text = given[option];
  return text === undefined ? DEFAULTS[option] : wholeNumber(option, text, least, most);
}

/** The first is the default. */
function choice<const Value extends string>(
  option: string,
  text: string | undefined,
  values: [Value, Value, Value],
): Value {
  const chosen = text === undefined ? values[0] : values.find((value) => value === text);
  if (chosen) return chosen;
  throw new InvalidInput(`--${option} takes ${values[0]}, ${values[1]} or ${values[2]}, not "${text}".`);
}

function webUrl(option: string, text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidInput(`--${option} takes a full address such as https://example.com/mcp, not "${text}".`);
}

function publicUrl(text: string): URL {
  const url = webUrl('public-url', text);
  if (url.pathname === '/') url.pathname = '/mcp';
  return url;
}

function checkLength(name: string, secret: string | undefined): void {
  if (secret && secret.length < SHORTEST_SECRET)
    throw new InvalidInput(`${name} needs ${SHORTEST_SECRET} characters or more. Try: openssl rand -hex 32`);
}

function checkAuth({ host, publicUrl, oauthIssuer, noAuth, fullToken, readToken }: HttpSettings): void {
  if (!isLoopback(host) || (publicUrl && !isLoopback(publicUrl.hostname))) {
    if (noAuth) throw new InvalidInput('--no-auth works on loopback only. Remove it and set PLUGBOARD_TOKEN.');
    checkLength('Beyond loopback, PLUGBOARD_TOKEN', fullToken);
    checkLength('Beyond loopback, PLUGBOARD_READ_TOKEN', readToken);
  }
  if (noAuth && oauthIssuer) throw new InvalidInput('--no-auth and --oauth-issuer contradict each other. Keep one.');
  if (fullToken && fullToken === readToken) {
    throw new InvalidInput('PLUGBOARD_TOKEN and PLUGBOARD_READ_TOKEN are the same. Give each its own value.');
  }
  const issuer = oauthIssuer === undefined ? undefined : webUrl('oauth-issuer', oauthIssuer);
  if (issuer?.protocol === 'http:' && !isLoopback(issuer.hostname)) {
    throw new InvalidInput('--oauth-issuer must use https, except on loopback.');
  }
}

function httpSettings(address: string, given: Given): HttpSettings {
  const [, host, port] = /^(?:(\[[\da-f:]+\]|[^:]*):)?(\d+)$/i.exec(address) ?? [];
  if (!port) throw new InvalidInput(`--http takes PORT or HOST:PORT, such as 8080 or 0.0.0.0:8080, not "${address}".`);
  const settings: HttpSettings = {
    host: host || '127.0.0.1',
    port: wholeNumber('http', port, 0, 65_535),
    publicUrl: given['public-url'] === undefined ? undefined : publicUrl(given['public-url']),
    oauthIssuer: given['oauth-issuer'],
    noAuth: given['no-auth'],
    fullToken: readSecret('PLUGBOARD_TOKEN'),
    readToken: readSecret('PLUGBOARD_READ_TOKEN'),
    stateless: given.stateless,
    maxSessions: limit(given, 'max-sessions', 1, 1_000_000),
    sessionIdleSeconds: limit(given, 'session-idle', 1, 7 * DAY_SECONDS),
    drainDelaySeconds: limit(given, 'drain-delay', 0, 600),
  };
  checkAuth(settings);
  return settings;
}

function readStoreUrl(): string | undefined {
  const url = readSecret('PLUGBOARD_STORE');
  if (url === undefined || (/^rediss?:\/\/./.test(url) && URL.canParse(url))) return url;
  throw new InvalidInput(
    'PLUGBOARD_STORE takes a URL such as redis://HOST:6379 or rediss://USER:PASSWORD@HOST:6380/0. ' +
      'Percent-encode the password. Unset it to use the state folder.',
  );
}

export function readSettings(given: Given): Settings {
  const approvalPage = choice('approval-page', given['approval-page'], ['auto', 'always', 'never']);
  if (approvalPage === 'always' && given.http !== undefined) {
    throw new InvalidInput(
      "--approval-page always opens this machine's browser, so it applies to stdio. Remove it, or --http.",
    );
  }
  const stray = given.http === undefined && HTTP_ONLY.find((option) => given[option]);
  if (stray) throw new InvalidInput(`--${stray} applies to HTTP. Add --http PORT, or remove it.`);
  const signingSecret = readSecret('PLUGBOARD_SECRET');
  checkLength('PLUGBOARD_SECRET', signingSecret);
  return {
    http: given.http === undefined ? undefined : httpSettings(given.http, given),
    readOnly: given['read-only'],
    tools: given.tools.length > 0 ? given.tools.flatMap((list) => list.trim().split(/\s*,\s*/)) : undefined,
    approve: choice('approve', given.approve, ['risky', 'all', 'none']),
    approvalPage,
    maxOutput:
      given['max-output'] === undefined ? undefined : wholeNumber('max-output', given['max-output'], 200, 1_000_000),
    encoding: given.encoding ? requireEncoding(given.encoding) : undefined,
    structured: given.structured,
    callsPerMinute: given.rate === undefined ? undefined : wholeNumber('rate', given.rate, 1, 100_000_000),
    maxCalls: limit(given, 'max-calls', 1, 100_000),
    callTimeoutSeconds: limit(given, 'call-timeout', 1, DAY_SECONDS),
    audit: !given['no-audit'],
    stateDir: stateDir(),
    storeUrl: readStoreUrl(),
    signingSecret,
  };
}
