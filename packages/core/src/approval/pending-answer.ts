import { InputNeeded } from '../exchange.ts';

/** How a call ended, for the page on which it was approved. */
export type ReportOutcome = (outcome: { isError: boolean; reply: string }) => void;

/** Ends this round of a call, as a question to the host does, so that no lock is held while a person decides on a page. */
export class PendingAnswer extends InputNeeded {
  /** Resolves true when the person has answered, and false when the signal aborts first. */
  readonly wait: (signal: AbortSignal) => Promise<boolean>;
  /** For a next round that fails before it reaches the approval. */
  readonly reportOutcome: ReportOutcome;

  constructor(wait: PendingAnswer['wait'], reportOutcome: ReportOutcome) {
    super({});
    this.wait = wait;
    this.reportOutcome = reportOutcome;
  }
}
