import type { Era } from '../config.ts';
import { type Exchange, findExchanges, type Transcript } from '../transcript.ts';

/** `must` fails. `should`, `host` (what real hosts accept) and `rule` (Plugboard's own) warn. */
export type Level = 'must' | 'should' | 'host' | 'rule';

export interface Finding {
  problem: string;
  exchange?: Exchange;
}

export type Inspection = Finding[] | { skip: string };

export interface Rule {
  id: string;
  level: Level;
  /** The part of the specification that it rests on, or for a rule of ours, that it goes beyond. */
  section: string;
  expects: string;
}

export interface Check extends Rule {
  era?: Era;
  transport?: Transcript['transport'];
  inspect(transcript: Transcript, options: { schemas?: string }): Inspection;
}

/** Says what is wrong with an exchange, or nothing. */
type Judge = (exchange: Exchange, transcript: Transcript) => string | false | undefined;

function findings(exchanges: Exchange[], judge: Judge, transcript: Transcript): Finding[] {
  return exchanges.flatMap((exchange) => {
    const problem = judge(exchange, transcript);
    return problem ? [{ problem, exchange }] : [];
  });
}

/** Judges the exchanges of some steps, or skips for the reason that they were not sent. */
export function inSteps(steps: string | string[], judge: Judge): (transcript: Transcript) => Inspection {
  return (transcript) => {
    const ids = [steps].flat();
    const exchanges = ids.flatMap((id) => findExchanges(transcript, id));
    if (exchanges.length > 0) return findings(exchanges, judge, transcript);
    return { skip: ids.map((id) => transcript.skipped[id]).findLast(Boolean) ?? 'the config gives nothing to send' };
  };
}

/** Judges every exchange in which we kept to the rules. */
export function throughout(judge: Judge): (transcript: Transcript) => Finding[] {
  return (transcript) =>
    findings(
      transcript.exchanges.filter(({ isRough }) => !isRough),
      judge,
      transcript,
    );
}

/** Judges each message that the server sent there. */
export function inEveryMessage(
  judge: (message: unknown, exchange: Exchange, transcript: Transcript) => string | false | undefined,
): (transcript: Transcript) => Finding[] {
  return throughout((exchange, transcript) =>
    exchange.received.map((message) => judge(message, exchange, transcript)).find(Boolean),
  );
}

export function unless(
  condition: (transcript: Transcript) => string | false | undefined,
  inspect: (transcript: Transcript) => Inspection,
): (transcript: Transcript) => Inspection {
  return (transcript) => {
    const skip = condition(transcript);
    return skip ? { skip } : inspect(transcript);
  };
}
