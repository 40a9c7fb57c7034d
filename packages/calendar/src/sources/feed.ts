import { isDeepStrictEqual } from 'node:util';
import { digest, InvalidInput, isLoopback, messageOf, Refused, Unavailable } from '@plugboard/core';
import { type IcsDocument, readDocument } from '../events/document.ts';
import { decodeCalendar } from '../ical/encoding.ts';
import { type HttpResponse, readCharset, send, shareRuns, writeBasicAuth } from './http.ts';
import { LIMITS } from './limits.ts';
import type { Source } from './source.ts';

const RETRY_MS = 30_000;

interface FeedOptions {
  /** For a feed that has no byte-order mark and declares no charset. */
  encoding?: string;
  freshSeconds?: number;
}

function requestFeed(address: string, headers: Record<string, string>): Promise<HttpResponse> {
  const url = URL.parse(address.replace(/^webcals?:/i, 'https:'));
  if (!url) throw new InvalidInput('its address is not a valid URL');
  const { username, password } = url;
  const login = username ? writeBasicAuth(decodeURIComponent(username), decodeURIComponent(password)) : undefined;
  url.username = url.password = '';
  return send(url, { headers }, (next) => {
    const entersThisMachine = isLoopback(next.hostname) && !isLoopback(url.hostname);
    if (entersThisMachine || (login && next.origin !== url.origin))
      throw new Refused('it redirects to a server that it must not reach. Give the final address');
    return login;
  });
}

/** A read-only calendar at a secret address. `label` stands for it everywhere. */
export function createFeedSource(address: string, label: string, options: FeedOptions = {}): Source {
  const { encoding, freshSeconds = LIMITS.feedSeconds } = options;
  let copy: IcsDocument | undefined;
  let validators: Record<string, string> = {};
  let gaps: string[] = [];
  let nextFetch = 0;

  async function download(): Promise<void> {
    const response = await requestFeed(address, validators);
    const { status, headers } = response;
    if (status === 304 && copy) return;
    const advice = status < 500 && status !== 429 ? '. Copy its address again' : '';
    if (status !== 200) throw new Unavailable(`its server answered ${status}${advice}`);
    const content = decodeCalendar(response.body, readCharset(response) ?? encoding);
    if (!content.text.trim()) throw new Unavailable('its server sent nothing');
    if (!isDeepStrictEqual(content, copy?.content)) copy = readDocument(digest(address), content);
    validators = {};
    if (headers.etag) validators['if-none-match'] = headers.etag;
    if (headers['last-modified']) validators['if-modified-since'] = headers['last-modified'];
  }

  const refresh = shareRuns(async () => {
    try {
      await download();
      gaps = [];
      nextFetch = Date.now() + freshSeconds * 1000;
    } catch (error) {
      if (!copy) throw error;
      gaps = [`an earlier copy is shown, as ${messageOf(error)}`];
      nextFetch = Date.now() + RETRY_MS;
    }
  });

  return {
    label,
    pollSeconds: LIMITS.pollSeconds,
    async read() {
      if (Date.now() >= nextFetch) await refresh();
      const document = copy as IcsDocument;
      // Some feeds are named after their own address.
      const name = document.name.includes('://') ? '' : document.name;
      return [{ name: name || label, origin: label, documents: [document], gaps, addresses: [], sendsMail: false }];
    },
  };
}
