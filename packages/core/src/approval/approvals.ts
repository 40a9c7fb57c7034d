import type { Exchange } from '../exchange.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { hasBrowser, isBrowserOff } from './browser.ts';
import { BrowserPage } from './browser-page.ts';
import { HostForm } from './host-form.ts';
import { PageServer } from './page-server.ts';
import type { ReportOutcome } from './pending-answer.ts';
import type { Proposal } from './policy.ts';
import { buildQuestion, cannotAsk, identifyCall, type NoteStatus } from './question.ts';
import { Tickets } from './tickets.ts';

/** Asks a person, in the best way that this host and this machine allow. It is loaded by the first write that needs one. */
export class Approvals {
  readonly #serverName: string;
  readonly #prefersPage: boolean;
  readonly #hostForm: HostForm;
  readonly #browserPage?: BrowserPage;

  constructor(serverName: string, { http, approvalPage, signingSecret }: Settings, store: Store) {
    const tickets = new Tickets(signingSecret, store);
    // Over HTTP, the person is at another machine.
    const pages = http || approvalPage === 'never' || isBrowserOff() ? undefined : new PageServer();
    this.#serverName = serverName;
    this.#prefersPage = approvalPage === 'always';
    this.#hostForm = new HostForm(tickets, pages);
    this.#browserPage = pages && hasBrowser() ? new BrowserPage(tickets, pages) : undefined;
  }

  /** For a call whose plan has failed: the page on which it was approved, if one waits for the outcome. */
  findWaitingPage({ caller }: Exchange, request: Omit<Proposal, 'plan'>): ReportOutcome | undefined {
    return this.#browserPage?.findApproved(identifyCall(this.#serverName, caller, request));
  }

  /** Returns only if a person has approved this very change. */
  async require(exchange: Exchange, proposal: Proposal, note: NoteStatus): Promise<ReportOutcome | void> {
    const question = buildQuestion(this.#serverName, exchange, proposal);
    const usesHost = exchange.canAskPerson && !this.#prefersPage;
    if (usesHost) return this.#hostForm.require(exchange, question, note);
    if (this.#browserPage) return this.#browserPage.require(question, note);
    note('cannot_ask');
    throw cannotAsk(question, this.#prefersPage ? ': --approval-page always needs a browser, and there is none' : '');
  }
}
