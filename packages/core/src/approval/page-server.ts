// Serves approval pages on loopback, for as long as there are any.
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { APPROVAL_SCRIPT, STYLESHEET } from '@plugboard/views';
import { digest } from '../digest.ts';
import { LimitExceeded } from '../errors.ts';
import { readAtMost } from '../io/read-at-most.ts';
import { poll } from '../poll.ts';
import type { Question } from './question.ts';
import { type PageListeners, ServedPage } from './served-page.ts';

const MOST_PAGES = 50;
/** A finished page stays this long, for a tab that is still loading it. */
const LINGER_MS = 2000;
/** How long the reply to an answer waits for the outcome, for a browser that runs no scripts. */
const OUTCOME_WAIT_MS = 10_000;
const LONGEST_FORM = 1024;

const allowInline = (source: string): string => `'sha256-${hash('sha256', source, 'base64')}'`;
const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    `style-src ${allowInline(STYLESHEET)}`,
    `script-src ${allowInline(APPROVAL_SCRIPT)}`,
    'img-src data:',
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  // Under no-referrer, a form's Origin would be null.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
}

async function takeAnswer(page: ServedPage, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const form = new URLSearchParams(String(await readAtMost(request, LONGEST_FORM, 'The form is too long.')));
  const answer = form.get('answer');
  const isTaken =
    (answer === 'approve' || answer === 'decline') && page.answer(answer === 'approve', Number(form.get('revision')));
  const deadline = performance.now() + OUTCOME_WAIT_MS;
  await poll(() => (page.stage !== 'applying' || performance.now() > deadline ? true : undefined));
  send(response, isTaken ? 200 : 409, 'text/html', page.render());
}

export class PageServer {
  /** By a hash of the address, so that the time of a look-up tells nothing about one. */
  readonly #pages = new Map<string, ServedPage>();
  #listening?: Promise<Server>;

  async serve(question: Question, listeners: PageListeners): Promise<ServedPage> {
    if (this.#pages.size >= MOST_PAGES) {
      throw new LimitExceeded(`${MOST_PAGES} questions are open. Wait until the person has answered them.`);
    }
    const { port } = (await (this.#listening ??= this.#listen())).address() as AddressInfo;
    const token = randomBytes(12).toString('base64url');
    const onFinish = (): void => {
      listeners.onFinish();
      setTimeout(() => this.#remove(token), LINGER_MS).unref();
    };
    const page = new ServedPage(`http://127.0.0.1:${port}/${token}`, question, { ...listeners, onFinish });
    this.#pages.set(digest(token), page);
    return page;
  }

  async #listen(): Promise<Server> {
    const server = createServer((request, response) => this.#route(request, response).catch(() => response.destroy()));
    await once(server.listen(0, '127.0.0.1').unref(), 'listening').catch((error: unknown) => {
      this.#listening = undefined;
      throw error;
    });
    return server;
  }

  #remove(token: string): void {
    this.#pages.delete(digest(token));
    if (this.#pages.size > 0) return;
    void this.#listening?.then((server) => server.close().closeAllConnections());
    this.#listening = undefined;
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const host = `127.0.0.1:${request.socket.localPort}`;
    if (request.headers.host !== host) return send(response, 403, 'text/plain', 'This page answers to 127.0.0.1 only.');
    const [, token = '', events] = /^\/([\w-]+)(\/events)?(?:\?.*)?$/.exec(request.url ?? '') ?? [];
    const page = this.#pages.get(digest(token));
    if (!page) return send(response, 404, 'text/plain', 'There is no such question, or it is closed.');

    if (request.method === 'GET' && events) {
      return page.follow(response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' }));
    }
    if (request.method === 'GET') return send(response, 200, 'text/html', page.render());
    if (request.method !== 'POST' || request.headers.origin !== `http://${host}`) {
      return send(response, 403, 'text/plain', "Only the page's own buttons can answer.");
    }
    await takeAnswer(page, request, response);
  }
}
