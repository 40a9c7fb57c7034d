import { messageOf } from '@plugboard/core';
import { LIMITS } from '../limits.ts';
import { shareRuns } from '../http.ts';
import type { Calendar, Source } from '../source.ts';
import { type Account, DavClient } from './client.ts';
import { Collection } from './collection.ts';
import { discover, type Discovered } from './discovery.ts';

const REDISCOVER_MS = 60_000;

export function createCaldavSource(account: Account): Source {
  const client = new DavClient(account);
  const label = `CalDAV ${client.home.host}`;
  const collections = new Map<string, Collection>();
  const login = account.username?.includes('@') ? [account.username.toLowerCase()] : [];
  let found: Discovered | undefined;
  let foundAt = 0;

  const rediscover = shareRuns(async () => {
    try {
      found = await discover(client);
      foundAt = Date.now();
    } catch (error) {
      // Each calendar that is already known reports the failure itself, beside its earlier copy.
      if (!found) throw error;
    }
  });

  async function readCalendar({ url, name, isWritable }: Discovered['calendars'][number]): Promise<Calendar> {
    const collection = collections.get(url.href) ?? new Collection(client, url);
    collections.set(url.href, collection);
    const failures = await collection.sync().then(
      () => [],
      (error: unknown) => [`it may be incomplete or out of date, as ${messageOf(error)}`],
    );
    return {
      name,
      origin: label,
      documents: collection.documents,
      gaps: [...failures, ...collection.gaps],
      addresses: [...(found?.addresses ?? []), ...login],
      sendsMail: true,
      save: isWritable ? (revision) => collection.save(revision) : undefined,
    };
  }

  return {
    label,
    pollSeconds: LIMITS.pollSeconds,
    async read() {
      if (Date.now() - foundAt > REDISCOVER_MS) await rediscover();
      return Promise.all(found?.calendars.map(readCalendar) ?? []);
    },
  };
}
