// Asks through the host's own form.
import { type InputRequest, inputResponse } from '@modelcontextprotocol/server';
import { type Exchange, InputNeeded } from '../exchange.ts';
import { findHost } from '../hosts/clients.ts';
import { LIMITS } from '../limits.ts';
import { cut } from '../text/fit.ts';
import type { PageServer } from './page-server.ts';
import type { ServedPage } from './served-page.ts';
import { declined, type NoteStatus, type Question, unanswered } from './question.ts';
import { layOutSummary } from './summary-lines.ts';
import type { Ticket, Tickets } from './tickets.ts';

/** Some hosts show only the end of a longer message, so it ends with the summary again. */
const LINES_THAT_ALL_HOSTS_SHOW = 10;
/** Nobody reads a question and refuses it in less. */
const QUICKEST_PERSON_MS = 500;

function shortenPreview(preview: string, mostLines = Infinity): string {
  const lines = preview.trimEnd().split('\n');
  const kept =
    lines.length > mostLines
      ? [...lines.slice(0, mostLines), `[${lines.length - mostLines} more lines are at the link above.]`]
      : lines;
  return cut(kept.join('\n'), LIMITS.previewBytes, (omitted) => `[${omitted} more characters are not shown.]`);
}

function buildForm(
  question: Question,
  { link, hasChanged, client }: { link?: string; hasChanged: boolean; client?: string },
): InputRequest {
  const { server, tool, summary, insistence } = question;
  const lines = layOutSummary(hasChanged ? { ...summary, what: `CHANGED: ${summary.what}` } : summary, link).join('\n');
  const preview = shortenPreview(question.preview, link ? findHost(client)?.previewLines : undefined);
  const heading = [
    hasChanged && 'The change is no longer the one that was approved.',
    insistence,
    `${server} asks to run ${tool}:`,
  ];
  const isLong =
    preview.split('\n').length > LINES_THAT_ALL_HOSTS_SHOW || preview.length > 100 * LINES_THAT_ALL_HOSTS_SHOW;
  const paragraphs = [lines, [...heading, preview].filter(Boolean).join('\n'), ...(isLong ? [lines] : [])];
  return {
    method: 'elicitation/create',
    params: {
      mode: 'form',
      message: paragraphs.join('\n\n'),
      // Required, so that a host which accepts empty forms by itself approves nothing. With no default, some preselect yes.
      requestedSchema: {
        type: 'object',
        properties: { ok: { type: 'boolean', title: 'Approve this change', default: false } },
        required: ['ok'],
      },
    },
  };
}

function summarySaysAll({ summary, preview }: Question): boolean {
  const shown = layOutSummary(summary).join('\n');
  return preview.split('\n').every((line) => shown.includes(line.trim()));
}

/** With nobody at the terminal, some hosts cancel, and others decline at once. */
function isNobodyThere(action: string, { client }: Exchange, { askedAt }: Ticket): boolean {
  if (action !== 'decline') return action === 'cancel';
  return Boolean(findHost(client)?.declinesUnattended) && Date.now() - askedAt < QUICKEST_PERSON_MS;
}

export class HostForm {
  readonly #tickets: Tickets;
  readonly #pages?: PageServer;
  /** The pages that show open questions whole, by their tickets' nonces. */
  readonly #linked = new Map<string, ServedPage>();

  /** With `pages`, a long preview gets a link. */
  constructor(tickets: Tickets, pages?: PageServer) {
    this.#tickets = tickets;
    this.#pages = pages;
  }

  /** Returns only if this round brings a yes to this very change. */
  async require(exchange: Exchange, question: Question, note: NoteStatus): Promise<void> {
    const answer = inputResponse(exchange.answers, 'approval');
    const ticket = answer.kind === 'elicit' ? await this.#tickets.redeem(exchange.state) : undefined;
    if (answer.kind === 'elicit' && ticket) {
      this.#linked.get(ticket.nonce)?.finish({ name: 'closed' });
      if (isNobodyThere(answer.action, exchange, ticket)) {
        note('unanswered');
        throw unanswered(question);
      }
      if (answer.action !== 'accept' || answer.content?.ok !== true) {
        note('declined');
        throw declined();
      }
      if (ticket.subject === question.subject) return note('approved');
    }
    const { signed, nonce } = await this.#tickets.issue(question.subject);
    const link = summarySaysAll(question) ? undefined : await this.#showWhole(question, nonce);
    note('asked');
    throw new InputNeeded(
      { approval: buildForm(question, { link, hasChanged: ticket !== undefined, client: exchange.client }) },
      signed,
    );
  }

  /** The link is a help, so a question is asked without one if no page can be served. */
  async #showWhole(question: Question, nonce: string): Promise<string | undefined> {
    const onFinish = (): void => void this.#linked.delete(nonce);
    const page = await this.#pages?.serve(question, { onFinish }).catch(() => undefined);
    if (page) this.#linked.set(nonce, page);
    return page?.url;
  }
}
