import { digest, InvalidInput, messageOf, Refused, Unavailable } from '@plugboard/core';
import { type Document, readDocument } from '../events/document.ts';
import { LIMITS } from '../limits.ts';
import { basicAuth, isLocal, requireEncrypted, send, shared } from './http.ts';
import type { Source } from './source.ts';

const RETRY_MS = 30_000;

/** A read-only calendar at a secret address. `label` stands for it everywhere. */
export function feedSource(address: string, label: string, freshSeconds: number = LIMITS.feedSeconds): Source {
  let copy: { document: Document; validators: Record<string, string> } | undefined;
  let gaps: string[] = [];
  let nextFetch = 0;

  async function download(): Promise<void> {
    const url = URL.parse(address.replace(/^webcals?:/i, 'https:'));
    if (!url) throw new InvalidInput('its address is not a valid URL');
    const login = url.username && basicAuth(decodeURIComponent(url.username), decodeURIComponent(url.password));
    url.username = url.password = '';
    const guard = (next: URL): void => {
      requireEncrypted(next);
      if ((isLocal(next) && !isLocal(url)) || (login && next.origin !== url.origin))
        throw new Refused('it redirects to a server that it must not reach. Give the final address');
    };
    const { status, headers, body } = await send(url, {
      guard,
      headers: { ...copy?.validators, ...(login && { authorization: login }) },
    });
    if (status === 304 && copy) return;
    if (status !== 200)
      throw new Unavailable(
        `its server answered ${status}${status < 500 && status !== 429 ? '. Copy its address again' : ''}`,
      );
    const text = body.toString('latin1');
    if (!text.trim()) throw new Unavailable('its server sent nothing');
    const [etag, modified] = [headers.get('etag'), headers.get('last-modified')];
    copy = {
      document: copy?.document.text === text ? copy.document : readDocument(digest(address), text),
      validators: { ...(etag && { 'if-none-match': etag }), ...(modified && { 'if-modified-since': modified }) },
    };
  }

  const refresh = shared(async () => {
    try {
      await download();
      [gaps, nextFetch] = [[], Date.now() + freshSeconds * 1000];
    } catch (error) {
      if (!copy) throw error;
      [gaps, nextFetch] = [[`an earlier copy is shown, as ${messageOf(error)}`], Date.now() + RETRY_MS];
    }
  });

  return {
    label,
    pollSeconds: LIMITS.pollSeconds,
    async read() {
      if (Date.now() >= nextFetch) await refresh();
      const document = copy?.document as Document;
      // Some feeds are named after their own address.
      const name = document.name.includes('://') ? '' : document.name;
      return [{ name: name || label, origin: label, documents: [document], gaps, addresses: [], sendsMail: false }];
    },
  };
}
