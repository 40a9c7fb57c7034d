// Which sources the command line and the environment name.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { conceal, expandHome, InvalidInput, readSecret } from '@plugboard/core';
import type { Account } from './caldav/client.ts';

export interface SourceSettings {
  paths: string[];
  feeds: string[];
  account?: Account;
  /** The user's addresses, in lower case. */
  emails: string[];
  encoding?: string;
  stateDir: string;
}

/** A comma may also be part of an address. */
const FEED_SEPARATOR = /[,;]?\s+|[,;](?=https?:|webcals?:)/i;

const isAddress = (text: string): boolean => /^(?!file:)[a-z][a-z+]+:\/\//i.test(text);

function isMistypedAddress(text: string): boolean {
  const host = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?(?=\/)/i.exec(text)?.[0];
  return host ? !existsSync(host) : /(?:https?|webcals?):\//i.test(text);
}

function readPath(text: string): string {
  // It would be named in errors as a missing file.
  if (isMistypedAddress(text))
    throw new InvalidInput("A feed's address must begin with https:// or webcal://, with no quotes around it.");
  return resolve(text.startsWith('file:') ? fileURLToPath(text) : expandHome(text));
}

export function readPathsAndFeeds(positionals: string[]): Pick<SourceSettings, 'paths' | 'feeds'> {
  const given = positionals.map((text) => text.trim()).filter(Boolean);
  const listed = readSecret('CALENDAR_FEEDS')?.split(FEED_SEPARATOR) ?? [];
  const feeds = [...given.filter(isAddress), ...listed.filter(Boolean)];
  for (const feed of feeds) conceal(feed);
  const paths = given.filter((text) => !isAddress(text)).map(readPath);
  return { paths: [...new Set(paths)], feeds: [...new Set(feeds)] };
}

export function readAccount(address: string): Account {
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  if (url?.password) conceal(url.password);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidInput('--caldav takes an address such as https://caldav.example.com.');
  if (url.username)
    throw new InvalidInput('Take the login out of --caldav, and set CALDAV_USERNAME and CALDAV_PASSWORD.');
  return { url: url.href, username: process.env.CALDAV_USERNAME, password: readSecret('CALDAV_PASSWORD') };
}
