import { parseArgs } from 'node:util';
import type { CommandLine, Options, OptionValues } from '../define/server.ts';
import { InvalidInput, messageOf } from '../errors.ts';
import { didYouMean } from '../text/words.ts';

export function parseCommandLine<Declared extends Options>(args: string[], declared: Declared): CommandLine<Declared> {
  const options = Object.fromEntries(
    Object.entries(declared).map(([name, { value, multiple }]) => {
      if (!value) return [name, { type: 'boolean' as const, default: false, ...(name === 'help' && { short: 'h' }) }];
      return [name, { type: 'string' as const, ...(multiple && { multiple, default: [] }) }];
    }),
  );
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { options: values as OptionValues<Declared>, positionals };
  } catch (error) {
    const unknown = /^Unknown option '([^']+)'/.exec(messageOf(error))?.[1];
    const flags = Object.keys(declared).map((name) => `--${name}`);
    const cause = unknown ? `Unknown option ${unknown}.${didYouMean(unknown, flags)}` : `${messageOf(error)}.`;
    throw new InvalidInput(`${cause} See --help.`);
  }
}

/** Reads an option's value as a whole number within bounds. */
export function wholeNumber(option: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new InvalidInput(`--${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}
