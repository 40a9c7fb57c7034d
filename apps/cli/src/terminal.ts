// All output goes through here, so that a server's control characters never reach the terminal.
import { createInterface } from 'node:readline/promises';
import { printable } from '@plugboard/core';

export function print(text: string): void {
  process.stdout.write(printable(text.endsWith('\n') ? text : `${text}\n`));
}

export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** The same value as plain JSON, with what a terminal would act on written as escapes. */
export function printJson(value: unknown): void {
  const escape = (character: string): string =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  print(
    JSON.stringify(value).replace(/[^ -~]/gu, (character) =>
      printable(character) === character ? character : escape(character),
    ),
  );
}

/** Exits once all is written, without waiting for a process that a server left holding our pipes. */
export function exit(code: number): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
}

export function hasPerson(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** The person's answer. Ending the input is an empty one. */
export async function question(text: string): Promise<string> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('')));
  try {
    return (await Promise.race([lines.question(`${printable(text)} `), ended])).trim();
  } finally {
    lines.close();
  }
}

export async function confirm(text: string): Promise<boolean> {
  return /^y(?:es)?$/i.test(await question(`${text} [y/N]`));
}
