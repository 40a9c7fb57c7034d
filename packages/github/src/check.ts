import { Refused } from '@plugboard/core';
import { ifAbsent } from './api/failures.ts';
import type { Session } from './api/session.ts';

async function identity(session: Session): Promise<string> {
  if (!session.hasToken) return 'No token: public reads only';
  // The token of an app or a workflow is valid, but belongs to no user.
  const user = await session.page('GET /user', {}).catch((error: unknown) => {
    if (!(error instanceof Refused) || !error.message.includes('403')) throw error;
  });
  return user ? `Signed in as ${user.data.login}` : 'Signed in as an app';
}

export async function checkAccess(session: Session): Promise<string> {
  const [who, limits, ...infos] = await Promise.all([
    identity(session),
    // Enterprise Server has no such page while its rate limits are off.
    session.page('GET /rate_limit', {}).catch(ifAbsent),
    ...session.scope.repositories.map((name) => session.info(name)),
  ]);
  if (!limits) await session.page('GET /meta', {});
  const reached = infos.map((info) => `${info.full_name} (${info.private ? 'private' : 'public'})`);
  const wide = session.scope.patterns.filter((pattern) => pattern.endsWith('/*'));
  const left = limits ? `; ${limits.data.resources.core.remaining} requests left this hour` : '';
  return `${who}${left}. Repositories: ${[...reached, ...wide].join(', ') || 'all'}.`;
}
