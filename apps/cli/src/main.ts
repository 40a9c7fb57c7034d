import {
  columns,
  didYouMean,
  Failure,
  InvalidInput,
  messageOf,
  optionsHelp,
  parseCommandLine,
  redact,
} from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import type { Command } from './command.ts';
import { ask } from './commands/ask.ts';
import { audit } from './commands/audit.ts';
import { call } from './commands/call.ts';
import { install } from './commands/install.ts';
import { list } from './commands/list.ts';
import { prompt } from './commands/prompt.ts';
import { read } from './commands/read.ts';
import { uninstall } from './commands/uninstall.ts';
import { exit, print, tell } from './terminal.ts';

const COMMANDS = new Map<string, Command>(Object.entries({ list, call, read, prompt, ask, install, uninstall, audit }));

const HELP_OPTION = { help: { help: 'Print this help' } };
const HELP = [
  manifest.description,
  'Usage: plugboard COMMAND [options]',
  columns([...COMMANDS].map(([name, { description }]) => [name, description])),
  'plugboard COMMAND --help shows its options.',
].join('\n\n');

/** Moves the options that a command does not declare behind `--`, in their order. */
function passOn(args: string[], { options }: Command): string[] {
  const own: string[] = [];
  const others: string[] = [];
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const name = /^--([^=]+)/.exec(arg)?.[1] ?? '';
    if (arg === '--') others.push(...rest.splice(0));
    else if (!['--help', '-h'].includes(arg) && !Object.hasOwn(options, name)) others.push(arg);
    else own.push(arg, ...(options[name]?.value && !arg.includes('=') ? rest.splice(0, 1) : []));
  }
  return [...own, '--', ...others];
}

/** Options may come before the command's name, and their values are not it. */
function indexOfName(args: string[]): number {
  const takesValue = (arg = ''): boolean =>
    arg.startsWith('--') && [...COMMANDS.values()].some(({ options }) => options[arg.slice(2)]?.value);
  return args.findIndex((arg, index) => !arg.startsWith('-') && !takesValue(args[index - 1]));
}

async function main(args: string[]): Promise<boolean> {
  const nameAt = indexOfName(args);
  const name = args[nameAt];
  if (name === undefined) {
    const { options } = parseCommandLine(args, { ...HELP_OPTION, version: { help: 'Print the version' } });
    print(options.version ? manifest.version : HELP);
    return true;
  }
  const given = args.toSpliced(nameAt, 1);
  if (name === 'help') return main([...given, '--help']);
  const command = COMMANDS.get(name);
  if (!command) throw new InvalidInput(`Unknown command "${name}".${didYouMean(name, COMMANDS.keys())} See --help.`);
  const declared = { ...command.options, ...HELP_OPTION };
  const { options, positionals } = parseCommandLine(command.passesOn ? passOn(given, command) : given, declared);
  const usage = `Usage: plugboard ${name} ${command.usage}`;
  if (options.help) {
    print(`${command.description}\n\n${usage}\n\n${optionsHelp(declared)}`);
    return true;
  }
  const stray = positionals[command.mostPositionals ?? Infinity];
  if (stray !== undefined) throw new InvalidInput(`Unexpected argument "${stray}". ${usage}`);
  return command.run(positionals, options as never);
}

// As when the output is piped to `head`.
process.stdout.on('error', () => process.exit());
main(process.argv.slice(2)).then(
  (isSuccess) => exit(isSuccess ? 0 : 1),
  (error: unknown) => {
    tell(`plugboard: ${redact(messageOf(error))}`);
    exit(error instanceof Failure && error.kind === 'invalid' ? 2 : 1);
  },
);
