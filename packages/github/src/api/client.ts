import { setMaxListeners } from 'node:events';
import { type CallerFlags, InvalidInput } from '@plugboard/core';
import { Session } from './session.ts';
import type { Settings, Shared } from './shared.ts';
import { tokenFromGh } from './token.ts';
import { Transport } from './transport.ts';

export type Client = (flags: CallerFlags, signal: AbortSignal) => Session;

export async function openClient(settings: Settings, conceal: (secret: string) => void): Promise<Client> {
  const token = settings.token?.trim() || (await tokenFromGh(settings.host.web));
  if (token) conceal(token);
  if (token && !/^[\w.~+/=-]+$/.test(token)) {
    throw new InvalidInput(
      'The GitHub token holds a space, a quote or a placeholder. Set GITHUB_TOKEN to the token alone.',
    );
  }
  const shared: Shared = {
    ...settings,
    token,
    transport: new Transport(token),
    nextBulkWrite: 0,
  };
  return (flags, signal) => {
    // Each request in flight listens to it.
    setMaxListeners(0, signal);
    return new Session(shared, flags, signal);
  };
}
