import { count } from '@plugboard/core';
import { defineCommand, required } from '../command.ts';
import { readText, type Table } from '../config/document.ts';
import { toEntry } from '../config/servers.ts';
import { buildEntry, describeEntry, installedBin, withAbsolutePaths } from '../install/entry.ts';
import { applyChange, currentEntry, edited } from '../install/host-file.ts';
import { chooseHost, type Host, HOST_OPTIONS } from '../install/hosts.ts';
import { hasPerson, print, question } from '../terminal.ts';

const WAYS_OUT: Record<string, string[]> = { 1: ['--read-only'], 2: ['--approve', 'none'] };

/** Starts the entry as the host would, and says whether it has risky tools. */
async function tryOut(name: string, entry: Table): Promise<{ tools: number; isRisky: boolean }> {
  const { connect, disconnect } = await import('../connect.ts');
  const client = await connect(name, toEntry(name, entry));
  const { tools } = await client.listTools().finally(() => disconnect(client));
  return { tools: tools.length, isRisky: tools.some(({ annotations }) => annotations?.destructiveHint) };
}

/** The arguments to add for a host that cannot put a question to a person. */
async function chooseApproval({ title }: Host, mayAsk: boolean): Promise<string[]> {
  print(`${title} cannot ask you to approve a change, so as it stands, risky writes will be refused. You can add:
  1  --read-only     No tool that writes is offered.
  2  --approve none  Writes rely on ${title}'s own prompt, which shows the arguments but not a preview.`);
  return (mayAsk && WAYS_OUT[await question('Add 1 or 2, or press Enter for neither:')]) || [];
}

export const install = defineCommand({
  usage: "SERVER [the server's arguments…] --host NAME",
  description: "Add a Plugboard server to a host's config",
  passesOn: true,
  options: {
    ...HOST_OPTIONS,
    name: { value: 'NAME', help: "The entry's name (default: the server's)" },
    env: {
      value: 'NAME[=VALUE]',
      multiple: true,
      help: "Set a variable, or with no value pass it on from the host's environment",
    },
  },
  async run([given, ...serverArgs], options) {
    const server = required(given, 'a server, such as filesystem').replace(/^(?:@plugboard\/|plugboard-)/, '');
    const { host, path } = chooseHost(options);
    // Gemini CLI takes no underscore in a name.
    const name = required(
      /^[A-Za-z\d-]+$/.exec(options.name ?? server)?.[0],
      'a --name of letters, digits and hyphens',
    );
    const slot = { path, section: host.section, name };
    const previous = currentEntry(slot);
    const bin = installedBin(server);
    const command = [process.execPath, bin, ...withAbsolutePaths(bin, serverArgs)];

    let entry = buildEntry(host, command, options.env, options.project);
    const { tools, isRisky } = await tryOut(name, entry);
    print(`${name} starts, and offers ${count(tools, 'tool')}.`);
    if (isRisky && !host.canAsk && !serverArgs.some((arg) => arg.startsWith('--approve'))) {
      entry = buildEntry(
        host,
        [...command, ...(await chooseApproval(host, hasPerson() && !options.yes))],
        options.env,
        options.project,
      );
    }
    edited(slot, readText(path) ?? '', entry);
    const replaced = previous === undefined ? '' : `replacing\n${describeEntry(name, previous)}\nwith`;
    print(`In ${path}, ${replaced || 'adding'}\n${describeEntry(name, entry)}`);
    return applyChange(slot, entry, options);
  },
});
