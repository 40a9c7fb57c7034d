import { InvalidInput, isLoopback } from '@plugboard/core';

export interface Host {
  /** The REST root, with no closing slash. */
  api: string;
  /** The host of its web pages, as pasted URLs and the gh CLI name it. */
  web: string;
}

/** Takes the address of the API or of the web site, for github.com, ghe.com or Enterprise Server. */
export function parseHost(address = 'https://api.github.com'): Host {
  const full = address.includes('://') ? address : `https://${address}`;
  if (!URL.canParse(full)) throw new InvalidInput('--api-url is not a URL. Write it as https://HOST/api/v3.');
  const { protocol, host, hostname, origin, pathname, username, password } = new URL(full);
  if (username || password) throw new InvalidInput('--api-url cannot hold a login. Set GITHUB_TOKEN instead.');
  if (protocol !== 'https:' && !(protocol === 'http:' && isLoopback(hostname))) {
    throw new InvalidInput('--api-url must use https, except on loopback: the token travels with every request.');
  }
  const cloud = /^(?:api\.|www\.)?(github\.com|[\w-]+\.ghe\.com)$/.exec(host)?.[1];
  if (cloud) return { api: `https://api.${cloud}`, web: cloud };
  const path = pathname.replace(/\/+$/, '') || (isLoopback(hostname) ? '' : '/api/v3');
  return { api: origin + path, web: host };
}
