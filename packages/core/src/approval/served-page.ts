import type { ServerResponse } from 'node:http';
import { type ApprovalStage, type ApprovalView, renderApprovalPage, renderStage } from '@plugboard/views';
import { LIMITS } from '../limits.ts';
import type { Question } from './question.ts';

export interface PageListeners {
  /** Without it, the page only shows the change, and nothing that is sent to it can approve. */
  onAnswer?(isApproved: boolean): void;
  onFinish(): void;
}

/** One question's page: what it shows now, and the tabs that follow it. */
export class ServedPage {
  readonly url: string;
  /** The last tab that showed it has gone. Whoever opens another resets this. */
  wasClosed = false;
  readonly #listeners: PageListeners;
  readonly #tabs = new Set<ServerResponse>();
  readonly #expiry: NodeJS.Timeout;
  #view: ApprovalView;
  #isFinal = false;

  constructor(url: string, question: Question, listeners: PageListeners) {
    this.url = url;
    this.#listeners = listeners;
    this.#view = { ...question, revision: 1, stage: { name: listeners.onAnswer ? 'asking' : 'reading' } };
    this.#expiry = setTimeout(() => this.finish({ name: 'closed' }), LIMITS.approvalSeconds * 1000).unref();
  }

  get stage(): ApprovalStage['name'] {
    return this.#view.stage.name;
  }

  get isOpenInTab(): boolean {
    return this.#tabs.size > 0;
  }

  render(): string {
    return renderApprovalPage(this.#view);
  }

  /** False if the answer is not to what the page asks now. */
  answer(isApproved: boolean, revision: number): boolean {
    if (this.stage !== 'asking' || revision !== this.#view.revision) return false;
    this.#listeners.onAnswer?.(isApproved);
    return true;
  }

  /** Sends every later stage to a tab, as server-sent events. */
  follow(tab: ServerResponse): void {
    this.#tabs.add(tab);
    this.wasClosed = false;
    tab.on('close', () => {
      this.#tabs.delete(tab);
      this.wasClosed = !this.isOpenInTab;
    });
    this.#update(tab);
  }

  /** Asks about another change in the same tab. */
  ask(question: Question): void {
    this.#view = { ...this.#view, ...question, revision: this.#view.revision + 1 };
    this.#expiry.refresh();
    this.show({ name: 'asking' });
  }

  show(stage: ApprovalStage): void {
    if (this.#isFinal) return;
    this.#view = { ...this.#view, stage };
    for (const tab of this.#tabs) this.#update(tab);
  }

  finish(stage: ApprovalStage): void {
    if (this.#isFinal) return;
    this.#view = { ...this.#view, stage };
    this.#isFinal = true;
    clearTimeout(this.#expiry);
    for (const tab of this.#tabs) this.#update(tab);
    this.#listeners.onFinish();
  }

  #update(tab: ServerResponse): void {
    const update = { revision: this.#view.revision, markup: renderStage(this.#view), isFinal: this.#isFinal };
    tab.write(`data: ${JSON.stringify(update)}\n\n`);
    if (this.#isFinal) tab.end();
  }
}
