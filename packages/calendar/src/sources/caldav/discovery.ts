// From a server's address to its calendars (RFC 6764 and RFC 4791).
import { NotFound } from '@plugboard/core';
import { type DavClient, type DavResponse, findChildren } from './client.ts';

export interface Discovered {
  calendars: { url: URL; name: string; isWritable: boolean }[];
  addresses: string[];
}

const CALENDAR = [
  'd:resourcetype',
  'd:displayname',
  'd:current-user-privilege-set',
  'c:supported-calendar-component-set',
];

const readHrefs = (entry: DavResponse | undefined, name: string): string[] =>
  findChildren(entry?.found.get(name), 'href').map(({ text }) => text.trim());

function holdsEvents({ found }: DavResponse): boolean {
  const kinds = findChildren(found.get('supported-calendar-component-set')).map(({ attributes }) => attributes.name);
  return (
    findChildren(found.get('resourcetype'), 'calendar').length > 0 && (kinds.length === 0 || kinds.includes('VEVENT'))
  );
}

function describeCalendar({ url, found }: DavResponse): Discovered['calendars'][number] {
  const privileges = findChildren(found.get('current-user-privilege-set'));
  const allows = (name: string): boolean => privileges.some((privilege) => findChildren(privilege, name).length > 0);
  return {
    url: new URL(url.href.replace(/\/?$/, '/')),
    name: found.get('displayname')?.text.trim() || (url.pathname.split('/').findLast(Boolean) ?? url.host),
    isWritable: privileges.length === 0 || ['all', 'write', 'write-content'].some(allows),
  };
}

/** The address of one calendar gives only that calendar. */
export async function discover(client: DavClient): Promise<Discovered> {
  for (const url of [client.home, new URL('/.well-known/caldav', client.home)]) {
    const [entry] = (await client.readProperties(url, ['d:current-user-principal', ...CALENDAR], 0)) ?? [];
    if (!entry) continue;
    const [href] = readHrefs(entry, 'current-user-principal');
    const wanted = ['c:calendar-home-set', 'c:calendar-user-address-set'];
    const [principal] = (await client.readProperties(new URL(href ?? '', entry.url), wanted, 0)) ?? [];
    const addresses = readHrefs(principal, 'calendar-user-address-set').flatMap(
      (uri) => /^mailto:(.+)/i.exec(uri)?.[1]?.toLowerCase() ?? [],
    );
    if (holdsEvents(entry)) return { calendars: [describeCalendar(entry)], addresses };
    const homes = readHrefs(principal, 'calendar-home-set').map((home) => new URL(home, principal?.url));
    const listings = await Promise.all(homes.map((home) => client.readProperties(home, CALENDAR, 1)));
    if (homes.length === 0 || listings.includes(undefined)) continue;
    const calendars = listings.flatMap((entries = []) => entries.filter(holdsEvents).map(describeCalendar));
    return { calendars: calendars.sort((a, b) => (a.url.href < b.url.href ? -1 : 1)), addresses };
  }
  throw new NotFound('no CalDAV account was found at that address. Check --caldav and CALDAV_USERNAME');
}
