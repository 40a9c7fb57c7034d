import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Call, expandHome, InvalidInput, type Startup } from '@plugboard/core';
import type { Assistant } from './assistant.ts';
import type { Account } from './sources/caldav/client.ts';

export const options = {
  caldav: { value: 'URL', help: "A CalDAV server's address, or one calendar's" },
  timezone: {
    value: 'ZONE',
    help: "The zone for times without an offset, such as Europe/Berlin; default: the machine's",
  },
  email: {
    value: 'ADDRESS',
    multiple: true,
    help: 'Your address in invitations, to reply and to know what you declined',
  },
} as const;

export interface Settings {
  paths: string[];
  feeds: string[];
  account?: Account;
  timezone?: string;
  emails: string[];
  stateDir: string;
}

export type CalendarCall = Call<{ assistant(): Promise<Assistant> }>;

const isAddress = (text: string): boolean => /^(?!file:)[a-z][a-z+]+:\/\//i.test(text);

function isMistypedAddress(text: string): boolean {
  const host = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?::\d+)?(?=\/)/i.exec(text)?.[0];
  return host ? !existsSync(host) : /(?:https?|webcals?):\//i.test(text);
}

function accountOf(address: string, startup: Startup<typeof options>): Account {
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  if (url?.password) startup.conceal(url.password);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidInput('--caldav takes an address such as https://caldav.example.com.');
  if (url.username)
    throw new InvalidInput('Take the login out of --caldav, and set CALDAV_USERNAME and CALDAV_PASSWORD.');
  return { url: url.href, username: process.env.CALDAV_USERNAME, password: startup.secret('CALDAV_PASSWORD') };
}

export function settingsOf(startup: Startup<typeof options>): Settings {
  const { caldav, timezone, email } = startup.options;
  const given = startup.positionals.map((text) => text.trim()).filter(Boolean);
  const listed = startup.secret('CALENDAR_FEEDS')?.split(/[,;]?\s+|[,;](?=https?:|webcals?:)/i) ?? [];
  const feeds = [...given.filter(isAddress), ...listed.filter(Boolean)];
  for (const feed of feeds) startup.conceal(feed);
  const paths = given
    .filter((text) => !isAddress(text))
    .map((text) => {
      // It would be named in errors as a missing file.
      if (isMistypedAddress(text))
        throw new InvalidInput("A feed's address must begin with https:// or webcal://, with no quotes around it.");
      return resolve(text.startsWith('file:') ? fileURLToPath(text) : expandHome(text));
    });
  return {
    paths: [...new Set(paths)],
    feeds: [...new Set(feeds)],
    account: caldav ? accountOf(caldav, startup) : undefined,
    timezone,
    stateDir: startup.stateDir,
    emails: email.map((address) => address.trim().toLowerCase()),
  };
}
