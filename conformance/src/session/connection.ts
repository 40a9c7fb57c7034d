import { setTimeout as sleep } from 'node:timers/promises';
import { CannotRun, type HttpTarget, REVISION, type StdioTarget } from '../config.ts';
import { at, excerpt, isRequest, isResponse } from '../json.ts';
import type { Ending, Exchange, Transcript } from '../transcript.ts';
import { openHttp } from '../wire/http.ts';
import { openStdio } from '../wire/stdio.ts';
import type { Outgoing, Receiver, Wire } from '../wire/wire.ts';
import { answerTo, buildMessage, mirroredHeaders, type Probe } from './probe.ts';

const DEFAULT_TIMEOUT_MS = 15_000;
const FLOOD = { characters: 32 * 1024 * 1024, messages: 10_000, nesting: 200 };
const JUNK_KEPT = 5;
const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|CERT|SELF_SIGNED|EPROTO|ERR_INVALID/;

type Label = Pick<Exchange, 'step' | 'isRough' | 'varies'>;

/** Deeper JSON would overflow the stack of whatever walks it later. */
function isShallow(value: unknown, room: number): boolean {
  return (
    typeof value !== 'object' ||
    value === null ||
    (room > 0 && Object.values(value).every((member) => isShallow(member, room - 1)))
  );
}

/** A raw JSON-RPC client. It records all that happens, and judges none of it. */
export class Connection implements Receiver {
  /** Why nothing more can be sent, once that is so. */
  lostBecause?: string;
  revision: string;
  readonly #transcript: Transcript;
  readonly #capabilities: object;
  readonly #byId = new Map<unknown, Exchange>();
  readonly #waiting = new Map<Exchange, { wake(): void; probe: Probe }>();
  readonly #seen = { characters: 0, messages: 0 };
  #wire!: Wire;
  #latest?: Exchange;
  #sessionId?: string;
  #isOpen = false;

  private constructor(transcript: Transcript, capabilities: object) {
    this.#transcript = transcript;
    this.#capabilities = capabilities;
    this.revision = REVISION[transcript.era];
  }

  static async start(
    target: StdioTarget | HttpTarget,
    transcript: Transcript,
    capabilities: object,
  ): Promise<Connection> {
    const connection = new Connection(transcript, capabilities);
    connection.#wire = 'url' in target ? openHttp(target, connection) : await openStdio(target, connection);
    return connection;
  }

  async send(probe: Probe, usualId: number, label: Label): Promise<Exchange> {
    const { era, transport, config } = this.#transcript;
    const id = probe.id ?? usualId;
    const message = probe.method ? buildMessage(probe, id, era, this.#capabilities) : undefined;
    const sent =
      message ??
      (probe.text === undefined ? `${probe.httpMethod} ${probe.path ?? ''}`.trim() : excerpt(probe.text, 120));
    const exchange: Exchange = { ...label, revision: this.revision, sent, received: [] };
    const expectsAnswer = isRequest(message) || probe.id !== undefined;
    this.#transcript.exchanges.push((this.#latest = exchange));
    if (expectsAnswer) this.#byId.set(id, exchange);

    const dropped = new AbortController();
    const headers = { ...(era === 'modern' && mirroredHeaders(probe)), ...probe.headers };
    const timeoutMs = probe.timeoutMs ?? config.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((wake, reject) => {
      this.#waiting.set(exchange, { wake, probe });
      timer = setTimeout(wake, probe.cancelAfterMs ?? timeoutMs);
      this.#write(
        { ...probe, text: message ? JSON.stringify(message) : probe.text, headers },
        exchange,
        dropped.signal,
      ).then(
        () => (transport === 'http' || !expectsAnswer) && wake(),
        (error: NodeJS.ErrnoException) => {
          const isUnreachable = this.#transcript.exchanges.length === 1 && UNREACHABLE.test(String(error.code));
          if (isUnreachable)
            return reject(
              new CannotRun(`Cannot reach the server: ${error.message || error.code}. Start it, and check --url.`),
            );
          if (!dropped.signal.aborted) exchange.silence = `The request failed: ${error.message}.`;
          wake();
        },
      );
      if (this.lostBecause) wake();
    }).finally(() => clearTimeout(timer));
    this.#waiting.delete(exchange);

    // A quick answer must not spare the server the race: it cannot tell a cancellation that crossed it from one sent after.
    if (exchange.response !== undefined && probe.cancelAfterMs !== 0) this.#learnFrom(probe, exchange);
    else if (probe.cancelAfterMs !== undefined && !this.lostBecause) await this.#cancel(probe, id, exchange, dropped);
    else if (expectsAnswer || (transport === 'http' && !exchange.http)) {
      const status = exchange.http && `HTTP ${exchange.http.status} brought no JSON-RPC response.`;
      exchange.silence =
        this.lostBecause ?? exchange.silence ?? status ?? `No answer came within ${timeoutMs} ms (--timeout).`;
    }
    if (exchange.response === undefined) dropped.abort();
    return exchange;
  }

  async close(): Promise<Ending | undefined> {
    if (this.#sessionId)
      await this.#write({ httpMethod: 'DELETE' }, undefined, AbortSignal.timeout(1000)).catch(() => {});
    return this.#wire.close();
  }

  admit(characters: number): boolean {
    this.#seen.characters += characters;
    const isFlood = this.#seen.characters > FLOOD.characters || this.#seen.messages > FLOOD.messages;
    if (isFlood)
      this.lost(`The server flooded us: more than ${FLOOD.messages} messages or ${FLOOD.characters} characters.`);
    return !isFlood;
  }

  text(text: string, via?: Exchange): void {
    if (++this.#seen.messages > FLOOD.messages) return;
    let message: unknown;
    try {
      message = JSON.parse(text);
      if (!isShallow(message, FLOOD.nesting)) throw new RangeError('Nested too deep.');
    } catch {
      const { junk } = this.#transcript;
      if (junk.length < JUNK_KEPT && !(via ?? this.#latest)?.isRough) junk.push(excerpt(text));
      return;
    }
    const answered = isResponse(message) ? this.#byId.get(at(message, 'id')) : undefined;
    const exchange = via ?? answered ?? this.#latest;
    if (!exchange) return;
    exchange.received.push(message);
    const { wake, probe } = this.#waiting.get(exchange) ?? {};
    if (isRequest(message)) this.#answer(message, probe?.answer);
    if (probe?.until && at(message, 'method') === probe.until) wake?.();
    if (answered === exchange && exchange.response === undefined) {
      exchange.response = message;
      wake?.();
    }
  }

  misencoded(text: string): void {
    this.#transcript.misencoded ??= excerpt(text, 80);
  }

  lost(reason: string): void {
    this.lostBecause ??= reason;
    for (const { wake } of this.#waiting.values()) wake();
  }

  #write(outgoing: Outgoing, exchange?: Exchange, signal = AbortSignal.timeout(DEFAULT_TIMEOUT_MS)): Promise<void> {
    const version = this.#isOpen || this.#transcript.era === 'modern' ? this.revision : undefined;
    const headers = { 'mcp-protocol-version': version, 'mcp-session-id': this.#sessionId, ...outgoing.headers };
    return this.#wire.send({ ...outgoing, headers }, exchange, signal);
  }

  #learnFrom({ method }: Probe, exchange: Exchange): void {
    const revision = at(exchange.response, 'result', 'protocolVersion');
    if (method !== 'initialize' || typeof revision !== 'string' || !/^[!-~]+$/.test(revision)) return;
    this.revision = exchange.revision = revision;
    this.#sessionId = exchange.http?.headers['mcp-session-id'] as string | undefined;
    this.#isOpen = true;
  }

  #answer(request: unknown, answer: Probe['answer']): void {
    const results: Record<string, object | undefined> = { ping: {}, 'elicitation/create': answerTo(request, answer) };
    const result = results[String(at(request, 'method'))];
    const outcome = result ? { result } : { error: { code: -32_601, message: 'Method not found' } };
    this.#write({ text: JSON.stringify({ jsonrpc: '2.0', id: at(request, 'id'), ...outcome }) }).catch(() => {});
  }

  async #cancel(
    { lingerMs = 0 }: Probe,
    requestId: string | number,
    exchange: Exchange,
    dropped: AbortController,
  ): Promise<void> {
    const { era, transport } = this.#transcript;
    exchange.cancelledAfter = exchange.received.length;
    if (era === 'modern' && transport === 'http') return dropped.abort();
    const notice = buildMessage(
      { method: 'notifications/cancelled', params: { requestId }, isNotification: true },
      0,
      era,
      this.#capabilities,
    );
    await this.#write({ text: JSON.stringify(notice) }).catch(() => {});
    await sleep(lingerMs);
  }
}
