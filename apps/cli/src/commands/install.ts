import { count } from '@plugboard/core';
import { defineCommand, required } from '../command.ts';
import { readText, type Table } from '../config/document.ts';
import { toEntry } from '../config/entry.ts';
import { commandLineFor } from '../install/command-line.ts';
import { buildEntry, starts } from '../install/entry.ts';
import { describeEntry } from '../install/secrets.ts';
import { applyChange, currentEntry, edited } from '../install/host-file.ts';
import { chooseHost, type Host, HOST_OPTIONS } from '../hosts.ts';
import { hasPerson, print, question } from '../terminal.ts';

const WAYS_OUT: Record<string, string[]> = { 1: ['--read-only'], 2: ['--approve', 'none'] };

/** Starts the entry as the host would, and says whether it has risky tools. */
async function tryOut(name: string, entry: Table): Promise<{ tools: number; isRisky: boolean }> {
  const { connect, disconnect } = await import('../connect.ts');
  const { client } = await connect(name, toEntry(name, entry));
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
    const server = required(
      /^(?:@plugboard\/|plugboard-)?([^-].*)/.exec(given ?? '')?.[1],
      'a server, such as filesystem, before its arguments',
    );
    const { host, path } = chooseHost(options);
    // Gemini CLI takes no underscore in a name.
    const name = required(
      /^[A-Za-z\d-]+$/.exec(options.name ?? server)?.[0],
      'a --name of letters, digits and hyphens',
    );
    const slot = { path, section: host.section, name };
    const previous = currentEntry(slot);
    const earlier = starts(previous, server) ? previous : undefined;
    const command = commandLineFor(server, serverArgs);
    const build = (added: string[]): ReturnType<typeof buildEntry> =>
      buildEntry(
        host,
        { command: [...command, ...added], variables: options.env, isProject: options.project },
        earlier,
      );

    const { tools, isRisky } = await tryOut(name, build([]).entry);
    print(`${name} starts, and offers ${count(tools, 'tool')}.`);
    const needsChoice = isRisky && !host.canAsk && !serverArgs.some((arg) => arg.startsWith('--approve'));
    const { entry, holdsSecret } = build(needsChoice ? await chooseApproval(host, hasPerson() && !options.yes) : []);
    // Refuses a file that cannot be changed before a person is asked.
    edited(slot, readText(path) ?? '', entry);
    const replaced =
      previous === undefined ? '' : `replacing\n${describeEntry(name, previous, Boolean(earlier))}\nwith`;
    print(`In ${path}, ${replaced || 'adding'}\n${describeEntry(name, entry, true)}`);
    return applyChange(slot, entry, { ...options, holdsSecret });
  },
});
