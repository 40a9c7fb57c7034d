import { Conflict, messageOf, Refused, Unavailable } from '@plugboard/core';
import { unescape } from 'node:querystring';
import { type IcsDocument, readDocument } from '../../events/document.ts';
import { UTF_8 } from '../../ical/encoding.ts';
import { toBytes } from '../../ical/text.ts';
import { holdsItems, rewrite } from '../rewrite.ts';
import { saveSeparately } from '../save-separately.ts';
import { type Revision, Unconfirmed } from '../source.ts';
import { type DavClient, type DavResponse, escapeXml, findChildren } from './client.ts';

const BATCH = 1000;
const INVALID_BYTES = 'The server sent bytes that are not valid, which show as \uFFFD';

interface Member {
  etag?: string;
  document?: IcsDocument;
  gap?: string;
}

/** Servers differ in what they percent-encode, even between their own replies. */
const toKey = (url: URL): string => url.origin + unescape(url.pathname).replace(/\/$/, '');
const readEtag = ({ found }: DavResponse): string | undefined => found.get('getetag')?.text.trim();

/** A copy of one CalDAV calendar, kept current with sync-collection (RFC 6578), or else by comparing ETags. */
export class Collection {
  readonly #client: DavClient;
  readonly #url: URL;
  readonly #items = new Map<string, Member>();
  readonly #versions = new WeakMap<IcsDocument, { url: URL; etag?: string }>();
  #token = '';
  #ctag?: string;
  #lastSync: Promise<unknown> = Promise.resolve();
  #nextSync?: Promise<void>;

  constructor(client: DavClient, url: URL) {
    this.#client = client;
    this.#url = url;
  }

  get documents(): IcsDocument[] {
    return [...this.#items.values()].map(({ document }) => document).filter((document) => document !== undefined);
  }

  get gaps(): string[] {
    return [...this.#items.values()].map(({ gap }) => gap).filter((gap) => gap !== undefined);
  }

  /** Callers share a sync that has not begun. One under way may have missed a change made just now. */
  sync(): Promise<void> {
    this.#nextSync ??= this.#lastSync.then(() => {
      this.#nextSync = undefined;
      return this.#syncIfChanged();
    });
    this.#lastSync = this.#nextSync.catch(() => {});
    return this.#nextSync;
  }

  save(revision: Revision): Promise<string> {
    return saveSeparately(revision, {
      create: async (uid, text) => {
        const url = new URL(`${uid}.ics`, this.#url);
        const etag = await this.#write(url, { 'if-none-match': '*' }, text);
        return { key: toKey(url), undo: () => this.#write(url, { 'if-match': etag ?? '*' }) };
      },
      change: (changed) => {
        const { url, etag } = this.#versions.get(changed.document) ?? {};
        if (!url || !etag)
          throw new Refused(
            'Nothing was changed: the server gives no ETag, so a write could overwrite a newer version.',
          );
        const text = rewrite(changed.document, { changed });
        if (changed.document.content.encoding.warning && text.includes(toBytes('\uFFFD')))
          throw new Refused(
            `Nothing was changed. ${INVALID_BYTES}, and would be lost. Edit it in your calendar program.`,
          );
        return this.#write(url, { 'if-match': etag }, holdsItems(text) ? text : undefined);
      },
    });
  }

  /** Without a text, it deletes. */
  async #write(url: URL, condition: Record<string, string>, text?: string): Promise<string | undefined> {
    const request = text
      ? {
          method: 'PUT',
          headers: { ...condition, 'content-type': 'text/calendar; charset=utf-8' },
          body: Buffer.from(text, 'latin1'),
        }
      : { method: 'DELETE', headers: condition };
    const { status, headers } = await this.#client.send(url, request).catch((error: unknown) => {
      throw new Unconfirmed(
        `The change may not have been saved, as ${messageOf(error)}. Check with list_events before you retry.`,
      );
    });
    if (status === 412 || status === 404)
      throw new Conflict(
        'Nothing was changed: someone else has changed this event meanwhile. Look at it again, then retry.',
      );
    if (status >= 500)
      throw new Unconfirmed(`The CalDAV server answered ${status}. Check with list_events before you retry.`);
    if (status >= 300)
      throw new Refused(
        `Nothing was changed: the CalDAV server answered ${status}. Check that this account may make the change.`,
      );
    return headers.etag;
  }

  /** A ctag changes with any event, and costs a server less than a sync. */
  async #readCtag(): Promise<string | undefined> {
    const [entry] = (await this.#client.readProperties(this.#url, ['s:getctag'], 0)) ?? [];
    return entry?.found.get('getctag')?.text.trim();
  }

  async #syncIfChanged(): Promise<void> {
    const ctag = await this.#readCtag();
    if (ctag && ctag === this.#ctag) return;
    this.#ctag = undefined;
    await this.#sync();
    // It may be a hash, which would return to this value if a change made during the sync were undone.
    if (ctag && ctag === (await this.#readCtag())) this.#ctag = ctag;
  }

  async #sync(): Promise<void> {
    for (let isPartial = true; isPartial;) {
      const request = `<d:sync-token>${escapeXml(this.#token)}</d:sync-token><d:sync-level>1</d:sync-level><d:prop><d:getetag/></d:prop>`;
      const report = await this.#client.query(this.#url, 'd:sync-collection', request, 0);
      if (!report && this.#token) {
        this.#token = '';
        continue;
      }
      const listed =
        report?.entries ?? (await this.#client.readProperties(this.#url, ['d:getetag', 'd:resourcetype'], 1));
      if (!listed) throw new Unavailable('its server would not list it');
      isPartial = listed.some(({ status }) => status.includes(' 507'));
      if (isPartial && (report?.token ?? this.#token) === this.#token)
        throw new Unavailable('its server lists only a part of it');
      const members = listed.filter(
        ({ url, found }) =>
          toKey(url) !== toKey(this.#url) && findChildren(found.get('resourcetype'), 'collection').length === 0,
      );
      await this.#fetchChanged(members, !this.#token);
      this.#token = report?.token ?? '';
    }
  }

  async #fetchChanged(members: DavResponse[], isWholeList: boolean): Promise<void> {
    const present = new Map(
      members.filter(({ status }) => !status.includes(' 404')).map((entry) => [toKey(entry.url), entry]),
    );
    for (const key of isWholeList ? this.#items.keys() : members.map(({ url }) => toKey(url)))
      if (!present.has(key)) this.#items.delete(key);
    const stale = [...present].filter(
      ([key, entry]) => !readEtag(entry) || this.#items.get(key)?.etag !== readEtag(entry),
    );
    for (let at = 0; at < stale.length; at += BATCH) {
      const batch = stale.slice(at, at + BATCH);
      const hrefs = batch.map(([, { url }]) => `<d:href>${escapeXml(url.pathname)}</d:href>`).join('');
      const report = await this.#client.query(
        this.#url,
        'c:calendar-multiget',
        `<d:prop><d:getetag/><c:calendar-data/></d:prop>${hrefs}`,
      );
      if (!report) throw new Unavailable('its server would not send its events');
      const sent = new Map(report.entries.map((entry) => [toKey(entry.url), entry]));
      for (const [key] of batch) this.#keep(key, sent.get(key), report.hasInvalidBytes);
    }
  }

  #keep(key: string, entry: DavResponse | undefined, hasInvalidBytes: boolean): void {
    if (entry?.status.includes(' 404')) return void this.#items.delete(key);
    try {
      const data = entry?.found.get('calendar-data')?.text;
      if (!entry || !data) throw new Unavailable('the server did not send it');
      // XML turns line ends into LF.
      const text = toBytes(data.trimStart()).replace(/\r?\n/g, '\r\n');
      const warning = hasInvalidBytes && data.includes('\uFFFD') ? INVALID_BYTES : undefined;
      const document = readDocument(key, { text, encoding: { ...UTF_8, warning } });
      this.#versions.set(document, { url: entry.url, etag: readEtag(entry) });
      this.#items.set(key, { etag: readEtag(entry), document });
    } catch (error) {
      this.#items.set(key, { gap: `${key.split('/').at(-1)} was not read: ${messageOf(error)}` });
    }
  }
}
