import { LimitExceeded } from '../errors.ts';

const MINUTE_MS = 60_000;

/** Counts each caller's calls by the minute. A call that asks a question has paid for the round that answers it. */
export class Rate {
  readonly #callsPerMinute: number;
  readonly #callsThisMinute = new Map<string, number>();
  readonly #answersDue = new Map<string, number>();
  #minuteStart = 0;

  constructor(callsPerMinute: number) {
    this.#callsPerMinute = callsPerMinute;
  }

  /** Throws past the limit. False means that the round had been paid for. */
  charge(callerId: string, isAnswer: boolean): boolean {
    const due = isAnswer ? this.#answersDue.get(callerId) : undefined;
    if (due) {
      if (due > 1) this.#answersDue.set(callerId, due - 1);
      else this.#answersDue.delete(callerId);
      return false;
    }
    const now = Date.now();
    if (now - this.#minuteStart >= MINUTE_MS) {
      this.#minuteStart = now;
      this.#callsThisMinute.clear();
    }
    const calls = this.#callsThisMinute.get(callerId) ?? 0;
    if (calls >= this.#callsPerMinute) {
      const wait = Math.ceil((this.#minuteStart + MINUTE_MS - now) / 1000);
      throw new LimitExceeded(
        `You have reached the limit of ${this.#callsPerMinute} calls a minute (--rate). Retry in ${wait} s.`,
      );
    }
    this.#callsThisMinute.set(callerId, calls + 1);
    return true;
  }

  expectAnswer(callerId: string): void {
    this.#answersDue.set(callerId, Math.min(this.#callsPerMinute, (this.#answersDue.get(callerId) ?? 0) + 1));
  }
}
