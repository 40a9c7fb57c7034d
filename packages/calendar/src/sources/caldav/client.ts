import { decodeText, Refused, Unavailable } from '@plugboard/core';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { type HttpRequest, type HttpResponse, readCharset, send, writeBasicAuth } from '../http.ts';

export interface Account {
  url: string;
  username?: string;
  password?: string;
}

/** One `response` of a multistatus. `found` holds the properties that it has. */
export interface DavResponse {
  url: URL;
  status: string;
  found: Map<string, XmlElement>;
}

const NAMESPACES = 'xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:s="http://calendarserver.org/ns/"';
/** Providers that keep an account on another of their own hosts than the one that users are given. */
const PROVIDERS = ['.icloud.com', '.fastmail.com'];
const FORBIDDEN_IN_XML = /[^\P{Cc}\t\r\n\x7f-\x9f]|[\uFFFE\uFFFF]/gu;

const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);
export const escapeXml = (text: string): string =>
  text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The elements inside `parent`, or those with this name, whatever their prefix. */
export function findChildren(parent: XmlElement | null | undefined, name?: string): XmlElement[] {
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

function parseReply(text: string): XmlElement | null {
  try {
    // One event with a control character in it would otherwise make the whole reply invalid XML.
    return parseXml(text.replace(FORBIDDEN_IN_XML, '')).root;
  } catch {
    throw new Unavailable("its server's answer is not valid XML. Check --caldav");
  }
}

function readResponse(response: XmlElement, base: URL): DavResponse {
  const granted = findChildren(response, 'propstat').filter((group) =>
    / 200\b/.test(findChildren(group, 'status')[0]?.text ?? ''),
  );
  const properties = granted.flatMap((group) => findChildren(findChildren(group, 'prop')[0]));
  return {
    url: new URL(findChildren(response, 'href')[0]?.text.trim() ?? '', base),
    status: findChildren(response, 'status')[0]?.text ?? '',
    found: new Map(properties.map((element) => [localName(element), element])),
  };
}

export class DavClient {
  readonly home: URL;
  readonly #login: Record<string, string>;

  constructor({ url, username, password = '' }: Account) {
    this.home = new URL(url);
    this.#login = username ? writeBasicAuth(username, password) : {};
  }

  async send(url: URL, request: HttpRequest): Promise<HttpResponse> {
    const answer = await send(url, request, (next) => {
      if (isSameAccount(this.home, next)) return this.#login;
      throw new Refused(
        `it points to ${next.origin}, which is not given the password. If that is your server, pass it to --caldav`,
      );
    });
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
  ): Promise<{ entries: DavResponse[]; token?: string; hasInvalidBytes: boolean } | undefined> {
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
    const { text, isValid } = decodeText(answer.body, readCharset(answer));
    const multistatus = parseReply(text);
    return {
      hasInvalidBytes: !isValid,
      entries: findChildren(multistatus, 'response').map((response) => readResponse(response, answer.url)),
      token: findChildren(multistatus, 'sync-token')[0]?.text.trim(),
    };
  }

  async readProperties(url: URL, names: string[], depth: 0 | 1): Promise<DavResponse[] | undefined> {
    const wanted = names.map((name) => `<${name}/>`).join('');
    const report = await this.query(url, 'd:propfind', `<d:prop>${wanted}</d:prop>`, depth);
    return report?.entries;
  }
}
