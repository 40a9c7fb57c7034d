import { messageOf, Unavailable } from '@plugboard/core';
import type { Session } from './session.ts';

/** One write of several. It resolves with a warning if GitHub ignored some of it. */
export interface Step {
  name: string;
  send(): Promise<unknown>;
}

const named = (steps: Step[]): string => steps.map(({ name }) => name).join(', ') || 'nothing';

/** Sends writes in turn, at GitHub's pace, and gives their warnings. A failure says exactly how far it got. */
export async function runSteps(
  session: Session,
  steps: Step[],
  progress?: (done: number, total: number) => void,
): Promise<string[]> {
  const warnings: string[] = [];
  for (const [index, step] of steps.entries()) {
    try {
      await session.pace();
      const warning = await step.send();
      if (warning && typeof warning === 'string') warnings.push(`${step.name}: ${warning}`);
    } catch (error) {
      if (steps.length === 1) throw error;
      const rest = `Done: ${named(steps.slice(0, index))}.\nNot tried: ${named(steps.slice(index + 1))}.`;
      throw new Unavailable([`Stopped at ${step.name}. ${messageOf(error)}`, rest, ...warnings].join('\n'));
    }
    progress?.(index + 1, steps.length);
  }
  return warnings;
}
