import type { IncomingHttpHeaders } from 'node:http';
import { Conflict, Failure, InvalidInput, NotFound, Refused, shorten, Unavailable } from '@plugboard/core';

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const PERMISSIONS: [RegExp, string][] = [
  [/^(?:contents|git|readme|commits|compare|branches|tags|releases)$/, 'contents'],
  [/^(?:issues|labels)$/, 'issues'],
  [/^pulls$/, 'pull_requests'],
  [/^actions$/, 'actions'],
  [/^check-runs$/, 'checks'],
];

/** These lie under a commit or a pull request, and need another permission than it does. */
const BY_ENDING = new Map([
  ['merge', 'contents'],
  ['status', 'statuses'],
  ['check-runs', 'checks'],
]);

function adviceOnAbsent(path: string): string {
  if (/^\/repos\/[^/]+\/[^/]+\/pulls\/\d+(?:\/\w+)?$/.test(path)) return 'Check the number: get_issue reads an issue';
  return path.endsWith('/releases/latest') ? 'There may be no full release: see list_refs' : 'Check the name';
}

/** What GitHub said, in one line. */
export function complaintIn({ body, headers }: Answer): string {
  if (!headers['content-type']?.includes('json')) return '';
  try {
    const { message, errors } = JSON.parse(body.toString());
    const details = [errors ?? []].flat().map((one) => one.message ?? (one.field ? `${one.field} ${one.code}` : one));
    return shorten([message, ...details].filter(Boolean).join(': ').replace(/\s+/g, ' ').replace(/\.$/, ''), 400);
  } catch {
    return '';
  }
}

/** GitHub names the permission only to fine-grained tokens, so for the rest it comes from the path. */
function permissionFor(method: string, path: string, headers: IncomingHttpHeaders): string {
  const accepted = headers['x-accepted-github-permissions'];
  if (accepted) return `the permission ${String(accepted).replace(/; */g, ' or ')}`;
  if (path === '/notifications') return 'to be a classic one, with the notifications scope';
  const section = path === '/issues' ? 'issues' : (path.split(/[/ ]/)[4] ?? '');
  const ending = /^\/repos\/[^/]+\/[^/]+\/(?:commits|pulls)\/[^/]+\/([\w-]+)$/.exec(path)?.[1] ?? '';
  const name = BY_ENDING.get(ending) ?? PERMISSIONS.find(([pattern]) => pattern.test(section))?.[1];
  const scopes = headers['x-accepted-oauth-scopes'] || 'repo';
  return `the permission ${name ?? 'metadata'}=${method === 'GET' ? 'read' : 'write'} (classic scope: ${scopes})`;
}

export function failureOf(method: string, path: string, answer: Answer, hasToken: boolean): Failure {
  const { status, headers } = answer;
  const said = complaintIn(answer);
  const opening = `GitHub answered ${status}${said ? ` (${said})` : ''} for ${shorten(path, 200)}.`;
  const need = hasToken
    ? `the token needs ${permissionFor(method, path, headers)}`
    : 'set GITHUB_TOKEN or run gh auth login';
  if (status === 401) {
    const step = hasToken
      ? 'The token is wrong or has expired: replace it and restart the server'
      : `For this, ${need}`;
    return new Refused(`${opening} ${step}.`);
  }
  if (status === 403 && headers['x-github-sso']) {
    return new Refused(`${opening} Authorise the token for the organisation's single sign-on.`);
  }
  if (status === 403) return new Refused(`${opening} For this, ${need}.`);
  if (status === 404) return new NotFound(`${opening} ${adviceOnAbsent(path)}. If it exists, ${need}.`);
  if (status === 410) return new NotFound(`${opening} It was deleted, has expired or is turned off.`);
  if (status === 405 || status === 409 || /fast.forward|already exists|head (?:ref|sha)/i.test(said))
    return new Conflict(`${opening} Read its current state first.`);
  if (status >= 500) return new Unavailable(`${opening} Try again later.`);
  return new InvalidInput(`${opening} Correct the call.`);
}

/** For `catch`: something absent is an answer. */
export function ifAbsent(error: unknown): undefined {
  if (error instanceof NotFound) return undefined;
  throw error;
}

/** For `catch`, on one part of a reply: the rest is still worth having, and this says what is missing. */
export function reasonFor(error: unknown): string {
  if (error instanceof Failure) return error.message;
  throw error;
}
