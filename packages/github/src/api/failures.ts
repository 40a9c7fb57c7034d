import type { OctokitResponse, ResponseHeaders } from '@octokit/types';
import {
  Conflict,
  Failure,
  InvalidInput,
  NotFound,
  oneLine,
  Refused,
  RequestFailed,
  shorten,
  Unavailable,
} from '@plugboard/core';

interface ErrorBody {
  message?: string;
  errors?: (string | { message?: string; field?: string; code?: string })[];
}

/** By the first step of a path after the repository's name. */
const PERMISSIONS: [RegExp, string][] = [
  [/^(?:contents|git|readme|commits|compare|branches|tags|releases)$/, 'contents'],
  [/^(?:issues|labels)$/, 'issues'],
  [/^pulls$/, 'pull_requests'],
  [/^actions$/, 'actions'],
  [/^check-runs$/, 'checks'],
];

/** These lie under a commit or a pull request, and need another permission than it does. */
const PERMISSIONS_BY_ENDING = new Map([
  ['merge', 'contents'],
  ['status', 'statuses'],
  ['check-runs', 'checks'],
]);

function adviseOnNotFound(path: string): string {
  if (/^\/repos\/[^/]+\/[^/]+\/pulls\/\d+(?:\/\w+)?$/.test(path)) return 'Check the number: get_issue reads an issue';
  return path.endsWith('/releases/latest') ? 'There may be no full release: see list_refs' : 'Check the name';
}

/** What GitHub said, in one line. */
function readComplaint(body: unknown): string {
  const { message, errors } = (body ?? {}) as ErrorBody;
  const details = [errors ?? []].flat().map((error) => {
    if (typeof error === 'string') return error;
    return error.message ?? [error.field, error.code].join(' ');
  });
  return oneLine([message, ...details].filter(Boolean).join(': '), 400).replace(/\.$/, '');
}

/** GitHub names the permission only to fine-grained tokens, so for the rest it comes from the path. */
function namePermission(method: string, path: string, headers: ResponseHeaders): string {
  const accepted = headers['x-accepted-github-permissions'];
  if (accepted) return `the permission ${String(accepted).replace(/; */g, ' or ')}`;
  if (path === '/notifications') return 'to be a classic one, with the notifications scope';
  const firstStep = /^(?:\/repos\/[^/]+\/[^/]+)?\/([^/]+)/.exec(path)?.[1] ?? '';
  const ending = /^\/repos\/[^/]+\/[^/]+\/(?:commits|pulls)\/[^/]+\/([\w-]+)$/.exec(path)?.[1] ?? '';
  const name = PERMISSIONS_BY_ENDING.get(ending) ?? PERMISSIONS.find(([pattern]) => pattern.test(firstStep))?.[1];
  const scopes = headers['x-accepted-oauth-scopes'] || 'repo';
  return `the permission ${name ?? 'metadata'}=${method === 'GET' ? 'read' : 'write'} (classic scope: ${scopes})`;
}

/** `address` is the path and query that were asked for, below the API's root. */
export function explainRefusal(
  { status, headers, data }: OctokitResponse<unknown>,
  { method, address, hasToken }: { method: string; address: string; hasToken: boolean },
): Failure {
  const [encodedPath = '', query] = address.split('?');
  const path = decodeURIComponent(encodedPath);
  const { sha, ref = sha } = Object.fromEntries(new URLSearchParams(query));
  const complaint = readComplaint(data);
  const subject = shorten(ref ? `${path} at ${ref}` : path, 200);
  const cause = `GitHub answered ${status}${complaint ? ` (${complaint})` : ''} for ${subject}.`;
  const need = hasToken
    ? `the token needs ${namePermission(method, path, headers)}`
    : 'set GITHUB_TOKEN or run gh auth login';

  if (status === 401 && hasToken) {
    return new Refused(`${cause} The token is wrong or has expired: replace it and restart the server.`);
  }
  if (status === 403 && headers['x-github-sso']) {
    return new Refused(`${cause} Authorise the token for the organisation's single sign-on.`);
  }
  if (status === 401 || status === 403) return new Refused(`${cause} For this, ${need}.`);
  if (status === 404) return new NotFound(`${cause} ${adviseOnNotFound(path)}. If it exists, ${need}.`);
  if (status === 410) return new NotFound(`${cause} It was deleted, has expired or is turned off.`);
  if (status === 405 || status === 409 || /fast.forward|already exists|head (?:ref|sha)/i.test(complaint)) {
    return new Conflict(`${cause} Read its current state first.`);
  }
  if (status >= 500) return new Unavailable(`${cause} Try again later.`);
  return new InvalidInput(`${cause} Correct the call.`);
}

/** Logs come from another host than the API, and a firewall may allow only one of them. */
export function nameSilentHost(error: unknown, { host }: URL): unknown {
  if (!(error instanceof RequestFailed)) return error;
  return new Unavailable(`No whole reply came from ${host} (${error.reason}). Check the network, then try again.`);
}

/** For `catch`, where something may well be absent. */
export function ignoreNotFound(error: unknown): undefined {
  if (error instanceof NotFound) return undefined;
  throw error;
}

/** For `catch`, on one part of a reply: the rest is still worth having, and can say what is missing. */
export function keepFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}
