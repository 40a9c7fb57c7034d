import { InvalidInput, type Options, type OptionValues } from '@plugboard/core';

export interface Command<Declared extends Options = Options> {
  usage: string;
  description: string;
  options: Declared;
  /** Whether options that it does not declare belong to someone else, and so count as positionals. */
  passesOn?: boolean;
  mostPositionals?: number;
  /** Resolves with whether it succeeded. */
  run(positionals: string[], options: OptionValues<Declared>): Promise<boolean>;
}

export function defineCommand<const Declared extends Options>(command: Command<Declared>): Command {
  return command as unknown as Command;
}

export function required(value: string | undefined, what: string): string {
  if (value) return value;
  throw new InvalidInput(`Give ${what}. See --help.`);
}

export const CLIENT_OPTIONS = {
  config: {
    value: 'FILE',
    help: 'The file that lists the servers (default: PLUGBOARD_CONFIG, else one in this folder)',
  },
  host: { value: 'NAME', help: "Use the servers of this host's user file instead, such as cursor" },
  json: { help: 'Print JSON, for scripts' },
  trace: { help: 'Show every message on stderr' },
} as const;
