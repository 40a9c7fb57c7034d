import { execFile } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { Octokit } from '@octokit/core';
import { type CallerFlags, InvalidInput } from '@plugboard/core';
import manifest from '../../package.json' with { type: 'json' };
import { GitHub, type Settings } from './github.ts';
import { Transport } from './transport.ts';

/** Gives each call its own view of GitHub. */
export type Client = (flags: CallerFlags, signal: AbortSignal) => GitHub;

/** The gh CLI's login for this host, if gh is installed and logged in there. */
function askGhForToken(webHost: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile('gh', ['auth', 'token', '--hostname', webHost], { timeout: 5000, windowsHide: true }, (error, stdout) =>
      resolve(error ? undefined : stdout.trim() || undefined),
    );
  });
}

export async function openClient(given: Settings, conceal: (secret: string) => void): Promise<Client> {
  const token = given.token?.trim() || (await askGhForToken(given.host.web));
  if (token) conceal(token);
  if (token && !/^[\w.~+/=-]+$/.test(token)) {
    throw new InvalidInput(
      'The GitHub token holds a space, a quote or a placeholder. Set GITHUB_TOKEN to the token alone.',
    );
  }
  const settings = { ...given, token };
  const octokit = new Octokit({ baseUrl: settings.host.api, userAgent: `plugboard-github/${manifest.version}` });
  const transport = new Transport(token, settings.writeGapMs);
  return (flags, signal) => {
    // Each request in flight listens to it.
    setMaxListeners(0, signal);
    return new GitHub({ settings, octokit, transport }, flags, signal);
  };
}
