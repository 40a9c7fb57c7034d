import type { IncomingHttpHeaders } from 'node:http';
import { endpoint } from '@octokit/endpoint';
import { InvalidInput, shorten } from '@plugboard/core';

/** A request's method, URL and body. No value can lead out of the route that it was put into. */
export function addressOf(api: string, route: string, params: object): { method: string; url: URL; body: unknown } {
  const values = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined));
  if (Object.values(values).some((value) => typeof value === 'string' && /\p{Cs}/u.test(value))) {
    throw new InvalidInput('The text holds half of a character, as when an emoji is cut in two. Send it whole.');
  }
  for (const [, name = ''] of route.matchAll(/\{(\w+)\}/g)) {
    const value = String(values[name]);
    if (/(?:^|[/\\])\.\.?(?:$|[/\\])|\p{Cc}/u.test(value) || (value === '' && name !== 'path')) {
      throw new InvalidInput(
        `${JSON.stringify(shorten(value, 80))} cannot be a name on GitHub. Write it without . or .. steps.`,
      );
    }
  }
  const { method, url, body } = endpoint(route, { ...values, baseUrl: api });
  const address = new URL(url);
  // Octokit reads a plus sign in `q` as a space, which would turn a search for C++ into one for C.
  if (typeof values.q === 'string') address.searchParams.set('q', values.q);
  return { method, url: address, body };
}

/** The place that `Link` gives for the next page. Only its paging values are kept, so a cursor can name no other URL. */
export function nextPlace(headers: IncomingHttpHeaders): string | undefined {
  const target = /<([^>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1];
  if (!target) return undefined;
  const { searchParams } = new URL(target);
  return [searchParams.get('page') ?? '', searchParams.get('after') ?? []].flat().join(':');
}

export function pagingAt(place: string): { page?: string; after?: string } {
  const [, page, after] = /^(\d*):?(.*)$/s.exec(place) ?? [];
  return { page: page || undefined, after: after || undefined };
}
