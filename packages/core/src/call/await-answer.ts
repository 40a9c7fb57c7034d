import type { PendingAnswer } from '../approval/pending-answer.ts';
import { Refused } from '../errors.ts';
import type { Exchange } from '../exchange.ts';

/** Hosts give up on a call after 60 s, and the change itself needs some of that. */
const LONGEST_WAIT_MS = 45_000;
const PROGRESS_EVERY_MS = 5000;

/** Waits for a person to answer on the page, and throws if the call must end first. */
export async function awaitAnswer(
  pending: PendingAnswer,
  { signal, progress }: Exchange,
  startedAt: number,
): Promise<void> {
  const elapsedMs = (): number => performance.now() - startedAt;
  const report = (): void =>
    progress(elapsedMs() / 1000, LONGEST_WAIT_MS / 1000, 'Waiting for a person to answer in the browser');
  const outOfTime = new AbortController();
  const timer = setTimeout(() => outOfTime.abort(), Math.max(0, LONGEST_WAIT_MS - elapsedMs()));
  const reporting = setInterval(report, PROGRESS_EVERY_MS);
  report();
  const isAnswered = await pending.wait(AbortSignal.any([signal, outOfTime.signal]));
  clearTimeout(timer);
  clearInterval(reporting);
  if (isAnswered) return;
  throw new Refused(
    'Nothing was changed yet: a person has not answered. The question is open in their browser. Tell them so, then ' +
      'make exactly this call again: it finds the same question, or its answer.',
  );
}
