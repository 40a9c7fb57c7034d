import { Refused, Unavailable } from '@plugboard/core';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { type Answer, basicAuth, type Request, requireEncrypted, send } from '../http.ts';

export interface Account {
  url: string;
  username?: string;
  password?: string;
}

/** One `response` of a multistatus. `found` holds the properties that it has. */
export interface Entry {
  url: URL;
  status: string;
  found: Map<string, XmlElement>;
}

const NAMESPACES = 'xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:s="http://calendarserver.org/ns/"';
/** Providers that keep an account on another of their own hosts than the one that users are given. */
const PROVIDERS = ['.icloud.com', '.fastmail.com'];

const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);
export const escapeXml = (text: string): string =>
  text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The elements inside `parent`, or those with this name, whatever their prefix. */
export function inside(parent: XmlElement | null | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name ? elements.filter((element) => localName(element) === name) : elements;
}

/** Whether the password for `home` may be sent to `url`. */
export function isSameAccount(home: URL, url: URL): boolean {
  if (url.origin === home.origin) return true;
  if (url.protocol !== 'https:') return false;
  return [`.${home.hostname}`, ...PROVIDERS].some((suffix) =>
    [home, url].every(({ hostname }) => `.${hostname}`.endsWith(suffix)),
  );
}

function rootOf(body: Buffer): XmlElement | null {
  try {
    // One event with a control character in it would otherwise make the whole reply invalid XML.
    return parseXml(body.toString().replace(/[^\P{Cc}\t\r\n\x7f-\x9f]|[\uFFFE\uFFFF]/gu, '')).root;
  } catch {
    throw new Unavailable("its server's answer is not valid XML. Check --caldav");
  }
}

function entryOf(response: XmlElement, base: URL): Entry {
  const granted = inside(response, 'propstat').filter((group) => / 200\b/.test(inside(group, 'status')[0]?.text ?? ''));
  const properties = granted.flatMap((group) => inside(inside(group, 'prop')[0]));
  return {
    url: new URL(inside(response, 'href')[0]?.text.trim() ?? '', base),
    status: inside(response, 'status')[0]?.text ?? '',
    found: new Map(properties.map((element) => [localName(element), element])),
  };
}

export class DavClient {
  readonly home: URL;
  readonly #headers: Record<string, string>;

  constructor({ url, username, password = '' }: Account) {
    this.home = new URL(url);
    this.#headers = username ? { authorization: basicAuth(username, password) } : {};
  }

  async send(url: URL, request: Omit<Request, 'guard'>): Promise<Answer> {
    const guard = (next: URL): void => {
      requireEncrypted(next);
      if (!isSameAccount(this.home, next))
        throw new Refused(
          `it points to ${next.origin}, which is not given the password. If that is your server, pass it to --caldav`,
        );
    };
    const answer = await send(url, { ...request, guard, headers: { ...this.#headers, ...request.headers } });
    if (answer.status === 401)
      throw new Refused(
        'its server refused the login. Check CALDAV_USERNAME and CALDAV_PASSWORD; many providers want an app password',
      );
    return answer;
  }

  /** A PROPFIND or REPORT whose body is `root`. Undefined if the server does not offer it at this address. */
  async query(
    url: URL,
    root: string,
    content: string,
    depth?: 0 | 1,
  ): Promise<{ entries: Entry[]; token?: string } | undefined> {
    const answer = await this.send(url, {
      method: root === 'd:propfind' ? 'PROPFIND' : 'REPORT',
      headers: {
        'content-type': 'application/xml; charset=utf-8',
        ...(depth !== undefined && { depth: String(depth) }),
      },
      body: `<?xml version="1.0" encoding="utf-8"?><${root} ${NAMESPACES}>${content}</${root}>`,
    });
    if ([429, 502, 503, 504].includes(answer.status))
      throw new Unavailable(`its server answered ${answer.status}. Try again later`);
    if (answer.status !== 207) return undefined;
    const multistatus = rootOf(answer.body);
    return {
      entries: inside(multistatus, 'response').map((response) => entryOf(response, answer.url)),
      token: inside(multistatus, 'sync-token')[0]?.text.trim(),
    };
  }

  async properties(url: URL, names: string[], depth: 0 | 1): Promise<Entry[] | undefined> {
    return (
      await this.query(url, 'd:propfind', `<d:prop>${names.map((name) => `<${name}/>`).join('')}</d:prop>`, depth)
    )?.entries;
  }
}
