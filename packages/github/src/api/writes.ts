import { messageOf, Unavailable } from '@plugboard/core';
import type { GitHub } from './github.ts';

/** One write of several. */
export interface Write {
  name: string;
  /** Resolves with a string, as a warning, if GitHub ignored some of it. */
  send(): Promise<unknown>;
}

const listNames = (writes: Write[]): string => writes.map(({ name }) => name).join(', ') || 'nothing';

/** Sends writes at GitHub's pace, and gives their warnings. A failure says exactly how far it got. */
export async function sendInTurn(
  github: GitHub,
  writes: Write[],
  progress?: (done: number, total: number) => void,
): Promise<string[]> {
  const warnings: string[] = [];
  for (const [index, write] of writes.entries()) {
    try {
      await github.waitToWrite();
      const warning = await write.send();
      if (warning && typeof warning === 'string') warnings.push(`${write.name}: ${warning}`);
    } catch (error) {
      if (writes.length === 1) throw error;
      const rest = `Done: ${listNames(writes.slice(0, index))}.\nNot tried: ${listNames(writes.slice(index + 1))}.`;
      throw new Unavailable([`Stopped at ${write.name}. ${messageOf(error)}`, rest, ...warnings].join('\n'));
    }
    progress?.(index + 1, writes.length);
  }
  return warnings;
}
