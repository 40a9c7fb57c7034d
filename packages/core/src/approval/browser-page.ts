// Asks on a page in the person's browser. The page only records the answer: a change is applied by a call, never by a click.
import { EventEmitter, once } from 'node:events';
import { UNTRUSTED_TAG } from '@plugboard/views';
import { LimitExceeded } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { shorten } from '../text/fit.ts';
import { printable } from '../text/printable.ts';
import { openBrowser } from './browser.ts';
import type { PageServer } from './page-server.ts';
import { PendingAnswer, type ReportOutcome } from './pending-answer.ts';
import { cannotAsk, declined, type NoteStatus, type Question } from './question.ts';
import type { ServedPage } from './served-page.ts';
import type { Tickets } from './tickets.ts';

const MOST_TABS = 10;
const LONGEST_REPLY_SHOWN = 400;

interface OpenQuestion {
  subject: string;
  ticket: string;
  page: ServedPage;
  answer?: 'approved' | 'declined' | 'no_browser' | 'expired';
  /** How many calls have yet to hear a refusal: those that waited for it, or else the next one. */
  unheard: number;
  /** Each call that waits for the answer is a listener. */
  waiting: EventEmitter;
}

/** The start of a reply, up to any diff: the page has that already. */
function excerptReply(reply: string): string {
  const [start = ''] = reply.split(/^`{3,}diff$/m, 1);
  const lines = start.split('\n').filter((line) => !UNTRUSTED_TAG.test(line));
  return printable(shorten(lines.slice(0, 5).join('\n').trim(), LONGEST_REPLY_SHOWN));
}

export class BrowserPage {
  readonly #tickets: Tickets;
  readonly #pages: PageServer;
  /** By call, so that the same call made again finds its question. */
  readonly #open = new Map<string, OpenQuestion>();
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(tickets: Tickets, pages: PageServer) {
    this.#tickets = tickets;
    this.#pages = pages;
  }

  /** Returns only if the person has approved this very change. Calls take turns here, so two that are alike share a tab. */
  require(question: Question, note: NoteStatus): Promise<ReportOutcome> {
    const deciding = this.#lastInLine.then(() => this.#decide(question, note));
    this.#lastInLine = deciding.catch(() => {});
    return deciding;
  }

  findApproved(call: string): ReportOutcome | undefined {
    const open = this.#open.get(call);
    return open?.answer === 'approved' ? this.#reporter(open) : undefined;
  }

  async #decide(question: Question, note: NoteStatus): Promise<ReportOutcome> {
    let open = this.#open.get(question.call);
    if (open?.answer === 'no_browser' || (open?.answer === 'declined' && open.subject === question.subject)) {
      open.unheard -= 1;
      if (open.unheard === 0) this.#forget(question.call, open);
      note(open.answer === 'declined' ? 'declined' : 'cannot_ask');
      throw open.answer === 'declined' ? declined() : cannotAsk(question, ', and no browser could be opened');
    }
    if (open?.answer === 'approved' && (await this.#tickets.redeem(open.ticket))?.subject === question.subject) {
      this.#open.delete(question.call);
      open.page.show({ name: 'applying' });
      note('approved');
      return this.#reporter(open);
    }
    if (!open || open.answer === 'declined') open = await this.#openTab(question);
    else if (open.answer || open.subject !== question.subject) await this.#askAgain(open, question);
    if (open.page.wasClosed) await this.#showInBrowser(open);
    note('asked');
    const asked = open;
    throw new PendingAnswer(
      (signal) => this.#wait(asked, signal),
      (outcome) => this.#open.get(question.call) === asked && this.#reporter(asked)(outcome),
    );
  }

  async #openTab(question: Question): Promise<OpenQuestion> {
    if ([...this.#open.values()].filter(({ answer }) => !answer).length >= MOST_TABS) {
      throw new LimitExceeded(
        `Nothing was changed: ${MOST_TABS} questions wait in the person's browser. Call again when they have answered those.`,
      );
    }
    const { signed } = await this.#tickets.issue(question.subject);
    const page = await this.#pages.serve(question, {
      onAnswer: (isApproved) => this.#record(open, isApproved ? 'approved' : 'declined'),
      onFinish: () => this.#close(question.call, open),
    });
    const open: OpenQuestion = {
      subject: question.subject,
      ticket: signed,
      page,
      unheard: 0,
      waiting: new EventEmitter().setMaxListeners(0),
    };
    this.#open.set(question.call, open);
    await this.#showInBrowser(open);
    return open;
  }

  async #askAgain(open: OpenQuestion, question: Question): Promise<void> {
    const wasAnswered = open.answer !== undefined;
    const { signed } = await this.#tickets.issue(question.subject);
    Object.assign(open, { subject: question.subject, ticket: signed, answer: undefined });
    open.page.ask(question);
    if (wasAnswered && !open.page.isOpenInTab) await this.#showInBrowser(open);
  }

  #showInBrowser(open: OpenQuestion): Promise<void> {
    open.page.wasClosed = false;
    return openBrowser(open.page.url, () => {
      if (!open.answer && !open.page.isOpenInTab) this.#record(open, 'no_browser');
    });
  }

  #record(open: OpenQuestion, answer: OpenQuestion['answer']): void {
    const waitingCalls = open.waiting.listenerCount('answer');
    open.answer = answer;
    open.unheard = Math.max(1, waitingCalls);
    if (answer === 'approved') open.page.show({ name: waitingCalls > 0 ? 'applying' : 'approved' });
    else open.page.finish({ name: answer === 'declined' ? 'declined' : 'closed' });
    open.waiting.emit('answer');
  }

  async #wait(open: OpenQuestion, signal: AbortSignal): Promise<boolean> {
    if (!open.answer) await once(open.waiting, 'answer', { signal }).catch(() => {});
    return open.answer !== undefined;
  }

  #reporter({ page }: OpenQuestion): ReportOutcome {
    return ({ isError, reply }) => page.finish({ name: isError ? 'failed' : 'done', reply: excerptReply(reply) });
  }

  #close(call: string, open: OpenQuestion): void {
    const isRefused = open.answer === 'declined' || open.answer === 'no_browser';
    // A refusal is kept for the call to find, should it come again.
    if (isRefused) setTimeout(() => this.#forget(call, open), LIMITS.approvalSeconds * 1000).unref();
    else this.#forget(call, open);
    if (open.answer) return;
    open.answer = 'expired';
    open.waiting.emit('answer');
  }

  #forget(call: string, open: OpenQuestion): void {
    if (this.#open.get(call) === open) this.#open.delete(call);
  }
}
