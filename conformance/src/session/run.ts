import { CannotRun, type Config, type Era, type HttpTarget, REVISION, type StdioTarget } from '../config.ts';
import { at, excerpt } from '../json.ts';
import { capability, type Exchange, type Transcript } from '../transcript.ts';
import { auditRecordsSince } from './audit-folder.ts';
import { Connection } from './connection.ts';
import { answersTo, type Probe } from './probe.ts';
import { SESSION } from './session.ts';
import type { Conversation, Step } from './step.ts';

const MOST_PAGES = 50;
const MOST_ROUNDS = 3;
const MOST_SILENCES = 2;
const IDS_PER_STEP = 1000;
const STOPPED = 'the server had stopped answering';

export interface SessionOptions {
  era: Era;
  config?: Config;
  /** How long the opening may take. A server of another era may never answer it. */
  openingMs?: number;
  onStep?(id: string): void;
}

/** The request that carries on from this answer: the next page, or the retry with a person's answer. */
function followUp(probe: Probe, { response }: Exchange, count: number): Probe | undefined {
  const result = at(response, 'result');
  const cursor = at(result, 'nextCursor');
  if (probe.pages && typeof cursor === 'string' && cursor !== probe.params?.cursor && count < MOST_PAGES)
    return { ...probe, params: { cursor } };
  if (!probe.answer || at(result, 'resultType') !== 'input_required' || count >= MOST_ROUNDS) return undefined;
  return {
    ...probe,
    params: {
      ...probe.params,
      inputResponses: answersTo(result, probe.answer),
      requestState: at(result, 'requestState'),
    },
  };
}

function reasonToSkip({ era, transport, needs }: Step, transcript: Transcript): string | undefined {
  if (era && era !== transcript.era) return 'not part of this era';
  if (transport && transport !== transcript.transport) return 'not part of this transport';
  return needs && !capability(transcript, needs) ? `it does not declare ${needs}` : undefined;
}

function whyNotOpened({ sent, response, silence, http }: Exchange): string | undefined {
  const { status = 0, body = '', headers } = http ?? {};
  if (status === 401 || status === 403) {
    throw new CannotRun(
      `The server answered HTTP ${status}: ${body}\nGive its credentials with --header "Authorization: Bearer TOKEN".`,
    );
  }
  if (status >= 300 && status < 400)
    throw new CannotRun(`The server redirects to ${headers?.location}. Give that address to --url.`);
  if (response === undefined) {
    const advice = status === 404 || status === 405 ? '--url usually ends in /mcp; HTTP+SSE is not checked.' : '';
    return [silence, body, advice].filter(Boolean).join(' ');
  }
  if (at(response, 'result') === undefined) return `It answered ${excerpt(at(response, 'error'), 200)}`;
  const revision = at(response, 'result', 'protocolVersion');
  if (at(sent, 'method') !== 'initialize' || /^\d{4}-\d\d-\d\d$/.test(String(revision))) return undefined;
  return `Its protocolVersion is ${excerpt(revision, 40)}, not a revision such as ${REVISION.legacy}, so clients hang up.`;
}

class SessionRun {
  readonly transcript: Transcript;
  readonly #target: StdioTarget | HttpTarget;
  readonly #options: SessionOptions;
  #stoppedBecause?: string;

  constructor(target: StdioTarget | HttpTarget, options: SessionOptions) {
    const { era, config = {} } = options;
    this.transcript = {
      transport: 'url' in target ? 'http' : 'stdio',
      era,
      config,
      exchanges: [],
      skipped: {},
      junk: [],
    };
    this.#target = target;
    this.#options = options;
  }

  async converse({ era, when, capabilities, steps }: Conversation): Promise<void> {
    const { transcript } = this;
    if ((era && era !== transcript.era) || when?.(transcript) === false) return;
    if (this.#stoppedBecause) return this.#skip(steps, this.#stoppedBecause);
    const connection = await Connection.start(this.#target, transcript, capabilities);
    try {
      for (const [index, step] of steps.entries()) {
        const exchanges = await this.#take(step, connection, (index + 1) * IDS_PER_STEP);
        const stop = this.#reasonToStop(step, exchanges, connection);
        if (stop) return this.#skip(steps.slice(index + 1), stop);
      }
    } finally {
      const ending = await connection.close();
      if (steps.some(({ id }) => id === 'open')) transcript.ending = ending;
    }
  }

  async #take(step: Step, connection: Connection, firstId: number): Promise<Exchange[]> {
    const { transcript } = this;
    const { id, send, lacking, atOnce, isRough, varies } = step;
    const reason = reasonToSkip(step, transcript);
    const probes = reason ? [] : typeof send === 'function' ? send(transcript) : send;
    if (probes.length === 0) this.#skip([step], reason ?? lacking ?? 'nothing to send');
    else this.#options.onStep?.(id);

    const exchanges: Exchange[] = [];
    let nextId = firstId;
    const timeoutMs = transcript.exchanges.length === 0 ? this.#options.openingMs : undefined;
    const sendWhole = async (first: Probe): Promise<void> => {
      for (let probe: Probe | undefined = first, count = 1; probe; count++) {
        const exchange = await connection.send({ timeoutMs, ...probe }, nextId++, { step: id, isRough, varies });
        exchanges.push(exchange);
        probe = followUp(probe, exchange, count);
      }
    };
    if (atOnce) await Promise.all(probes.map(sendWhole));
    else for (const probe of probes) if (!exchanges.some((one) => one.silence && !one.http)) await sendWhole(probe);
    return exchanges;
  }

  #reasonToStop({ id }: Step, [first]: Exchange[], connection: Connection): string | undefined {
    const { transcript } = this;
    if (first && id.startsWith('open')) {
      const notOpened = whyNotOpened(first);
      if (notOpened && first === transcript.exchanges[0]) this.#stoppedBecause = transcript.notOpened = notOpened;
      if (notOpened) return 'the connection did not open';
    }
    const silences = new Set(
      transcript.exchanges
        .filter(({ silence, http }) => silence && (!http || http.status === 200))
        .map(({ step }) => step),
    );
    if (silences.size >= MOST_SILENCES) this.#stoppedBecause = STOPPED;
    // One crash ends only this connection. The next starts the server again.
    return connection.lostBecause && first?.silence ? STOPPED : this.#stoppedBecause;
  }

  #skip(steps: Step[], reason: string): void {
    for (const { id } of steps) this.transcript.skipped[id] ??= reason;
  }
}

/** Sends the whole session to one server, over one transport, in one era. */
export async function runSession(target: StdioTarget | HttpTarget, options: SessionOptions): Promise<Transcript> {
  const startedAt = new Date();
  const run = new SessionRun(target, options);
  for (const conversation of SESSION) await run.converse(conversation);
  const auditFolder = options.config?.guardrails?.auditFolder;
  return {
    ...run.transcript,
    audit: auditFolder === undefined ? undefined : auditRecordsSince(auditFolder, startedAt),
  };
}
