import { count, hasBrowser } from '@plugboard/core';
import { defineCommand, required } from '../command.ts';
import { readText } from '../config/document.ts';
import { type ServerEntry, type Launch, toEntry } from '../config/entry.ts';
import { requireTrust, trustEntries } from '../config/trust.ts';
import { chooseHost, type Host, HOST_OPTIONS } from '../hosts.ts';
import { buildCommandLine } from '../install/command-line.ts';
import { buildEntry, startsServer } from '../install/entry.ts';
import { applyChange, currentEntry, editEntry } from '../install/host-file.ts';
import { describeEntry } from '../install/secrets.ts';
import { hasPerson, print, question } from '../terminal.ts';

const WAYS_OUT: Record<string, string[]> = { 1: ['--read-only'], 2: ['--approve', 'none'] };
/** What an earlier entry hands on that could make our server run other code. */
const AFFECTS_WHAT_RUNS = ['env', 'environment', 'envFile', 'cwd'];

/** The arguments to add for a host that cannot put a question to a person. */
async function chooseApproval({ title }: Host, mayAsk: boolean): Promise<string[]> {
  if (hasBrowser()) {
    print(`${title} cannot ask you to approve a change, so the server will ask on a page in your browser.`);
    return [];
  }
  print(`${title} cannot ask you to approve a change, and there is no browser here to ask in, so risky writes will be refused. You can add:
  1  --read-only     No tool that writes is offered.
  2  --approve none  Writes rely on ${title}'s own prompt, which shows the arguments but not a preview.`);
  return (mayAsk && WAYS_OUT[await question('Add 1 or 2, or press Enter for neither:')]) || [];
}

function describeNextSteps({ title, needsTrust }: Host, options: { project: boolean; 'no-check': boolean }): string {
  const isIgnoredUntilTrusted = needsTrust === 'all' || (needsTrust === 'project' && options.project);
  return [
    options['no-check'] ? 'Written, but its backend was not tried.' : 'Done.',
    'Restart the host for it to take effect.',
    ...(isIgnoredUntilTrusted ? [`${title} uses it only in a folder that you trust, so say yes when it asks.`] : []),
  ].join(' ');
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
    'no-check': { help: 'Write the entry even if its backend cannot be reached now' },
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
    const location = { path, section: host.section, name };
    const previous = currentEntry(location);
    const earlier = startsServer(previous, server) ? previous : undefined;
    if (options.project && earlier && AFFECTS_WHAT_RUNS.some((field) => field in earlier)) {
      await requireTrust(
        path,
        { [name]: earlier },
        `Its variables would be kept. Run this on a terminal, or uninstall ${name} first.`,
      );
    }
    const command = buildCommandLine(server, serverArgs);
    const build = (added: string[]): ReturnType<typeof buildEntry> =>
      buildEntry(
        host,
        { command: [...command, ...added], variables: options.env, isProject: options.project },
        earlier,
      );

    const { listTools, reachBackend } = await import('../install/try-out.ts');
    const launch = toEntry(name, build([]).entry) as ServerEntry & Launch;
    const { tools, isRisky } = await listTools(name, launch);
    print(`${name} starts, and offers ${count(tools, 'tool')}.`);
    if (!options['no-check']) print(`It reached its backend: ${await reachBackend(name, launch, host)}`);

    const needsChoice = isRisky && !host.canAsk && !serverArgs.some((arg) => /^--approve(?:=|$)/.test(arg));
    const { entry, holdsSecret } = build(needsChoice ? await chooseApproval(host, hasPerson() && !options.yes) : []);
    // Refuses a file that cannot be changed before a person is asked.
    editEntry(location, readText(path) ?? '', entry);
    const replaced =
      previous === undefined ? '' : `replacing\n${describeEntry(name, previous, Boolean(earlier))}\nwith`;
    print(`In ${path}, ${replaced || 'adding'}\n${describeEntry(name, entry, true)}`);
    const outcome = await applyChange(location, entry, { ...options, holdsSecret });
    if (outcome === 'made') {
      trustEntries(path, { [name]: currentEntry(location) });
      print(describeNextSteps(host, options));
    }
    return outcome !== 'declined';
  },
});
