// Starts an entry as its host would, with only the entry's own variables.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { InvalidInput, Unavailable } from '@plugboard/core';
import type { ServerEntry, Launch } from '../config/entry.ts';
import { buildEnvironment, connect, disconnect } from '../connect.ts';
import type { Host } from '../hosts.ts';

const CHECK_MS = 120_000;

export async function listTools(name: string, entry: ServerEntry): Promise<{ tools: number; isRisky: boolean }> {
  const { client } = await connect(name, entry);
  const { tools } = await client.listTools().finally(() => disconnect(client));
  return { tools: tools.length, isRisky: tools.some(({ annotations }) => annotations?.destructiveHint) };
}

/** What the server's own `--check` found. */
export async function reachBackend(name: string, launch: Launch, host: Host): Promise<string> {
  const options = { env: buildEnvironment(launch), cwd: launch.cwd, timeout: CHECK_MS };
  const { stdout } = await promisify(execFile)(launch.command, [...launch.args, '--check'], options).catch(
    ({ stderr }: { stderr?: string }) => {
      throw new Unavailable(
        `Nothing was changed, because ${name} cannot reach its backend.\n${stderr?.trim() || 'It gave no answer in time.'}\n` +
          'It gets only the variables that --env names. To write the entry all the same, add --no-check.',
      );
    },
  );
  const found = /^OK: ([^]*)/m.exec(stdout)?.[1]?.trim() ?? '';
  if (!host.sendsRoots && found.includes("client's roots")) {
    throw new InvalidInput(
      `${host.title} does not tell a server which folders are open. Name a directory after ${name}.`,
    );
  }
  return found;
}
