import { Refused } from '@plugboard/core';
import { ignoreNotFound } from './failures.ts';
import type { GitHub } from './github.ts';

async function describeLogin(github: GitHub): Promise<string> {
  if (!github.hasToken) return 'No token: public reads only';
  // The token of an app or a workflow is valid, but belongs to no user.
  const user = await github.getBatch('GET /user', {}).catch((error: unknown) => {
    if (!(error instanceof Refused) || !error.message.includes('403')) throw error;
  });
  return user ? `Signed in as ${user.data.login}` : 'Signed in as an app';
}

export async function checkAccess(github: GitHub): Promise<string> {
  const [login, limits, ...infos] = await Promise.all([
    describeLogin(github),
    // Enterprise Server has no such page while its rate limits are off.
    github.getBatch('GET /rate_limit', {}).catch(ignoreNotFound),
    ...github.scope.repositories.map((name) => github.getInfo(name)),
  ]);
  if (!limits) await github.getBatch('GET /meta', {});
  const reached = infos.map((info) => `${info.full_name} (${info.private ? 'private' : 'public'})`);
  const wholeOwners = github.scope.patterns.filter((pattern) => pattern.endsWith('/*'));
  const left = limits ? `; ${limits.data.resources.core.remaining} requests left this hour` : '';
  return `${login}${left}. Repositories: ${[...reached, ...wholeOwners].join(', ') || 'all'}.`;
}
