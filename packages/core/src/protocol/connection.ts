import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { type Exchange, InputNeeded } from '../exchange.ts';
import { chooseReplyLimit } from '../call/budget.ts';
import type { Settings } from '../settings.ts';
import { explain } from '../call/pipeline.ts';
import type { Caller } from '../define/context.ts';
import { InvalidInput, NotFound, Refused } from '../errors.ts';
import { readSender, type Sender } from './caller.ts';
import { ASSUMED_REVISION } from './revisions.ts';

/** The methods that 2026-07-28 lets a server answer with a question. */
const CAN_ASK = new Set(['tools/call', 'resources/read', 'prompts/get']);

export interface Peer {
  /** Who is at the other end of stdio. Over HTTP, each request names its own. */
  sender?: Sender;
  /** Names the stdio process or the HTTP session. */
  connection?: string;
  era: 'legacy' | 'modern';
  /** For a 2025-era request that has no session, and so no negotiated revision and no way to push. */
  statelessRevision?: string;
  /** For a server that is made for one request. Tool calls are most of those, so they skip the other handlers. */
  onlyMethod?: string;
}

function toProtocolError(error: unknown, budget: number): ProtocolError {
  const isCallersFault = error instanceof InvalidInput || error instanceof NotFound || error instanceof Refused;
  const usual = isCallersFault ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
  return new ProtocolError(error instanceof ProtocolError ? error.code : usual, explain(error, budget));
}

/** Turns the SDK's view of one client's requests into the pipeline's, and the pipeline's failures back. */
export class Connection {
  readonly #sdk: Server;
  readonly #peer: Peer;
  readonly #settings: Settings;
  #legacyRoots?: Promise<string[] | undefined>;

  constructor(sdk: Server, peer: Peer, settings: Settings) {
    this.#sdk = sdk;
    this.#peer = peer;
    this.#settings = settings;
    if (peer.era === 'legacy') {
      sdk.setNotificationHandler('notifications/roots/list_changed', () => (this.#legacyRoots = undefined));
    }
  }

  async handle<Result>(context: ServerContext, work: (exchange: Exchange) => Promise<Result>): Promise<Result> {
    const exchange = this.#exchange(context);
    try {
      return await work(exchange);
    } catch (error) {
      if (!(error instanceof InputNeeded))
        throw toProtocolError(error, chooseReplyLimit(this.#settings, exchange.client).budget);
      // A retry carries only its own round's answers, so roots that were needed once are asked for again.
      const roots = exchange.answers?.roots ? { roots: inputRequired.listRoots() } : undefined;
      const asking: InputRequiredResult = inputRequired({
        inputRequests: { ...roots, ...error.questions },
        requestState: error.state,
      });
      return asking as Result;
    }
  }

  identifyCaller(context: ServerContext): Caller {
    return (this.#peer.sender ?? readSender(context)).caller;
  }

  #exchange(context: ServerContext): Exchange {
    const request = context.mcpReq;
    const { era, statelessRevision } = this.#peer;
    const envelope = (era === 'modern' ? request.envelope : undefined) as Record<string, unknown> | undefined;
    const client = (envelope ? envelope[CLIENT_INFO_META_KEY] : this.#sdk.getClientVersion()) as
      | Implementation
      | undefined;
    const capabilities = (envelope ? envelope[CLIENT_CAPABILITIES_META_KEY] : this.#sdk.getClientCapabilities()) as
      | ClientCapabilities
      | undefined;
    const elicitation = capabilities?.elicitation;
    const progressToken = request._meta?.progressToken;
    const { caller, output } = this.#peer.sender ?? readSender(context);
    let lastProgress = -Infinity;
    return {
      caller,
      output,
      connection: this.#peer.connection,
      client: client && `${client.name} ${client.version}`,
      revision: this.#sdk.getNegotiatedProtocolVersion() ?? statelessRevision ?? ASSUMED_REVISION,
      canAskPerson: elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined),
      answers: request.inputResponses,
      state: request.requestState<string>(),
      signal: request.signal,
      progress: (progress, total, message) => {
        if (progressToken === undefined || progress <= lastProgress || request.signal.aborted) return;
        lastProgress = progress;
        request
          .notify({ method: 'notifications/progress', params: { progressToken, progress, total, message } })
          .catch(() => {});
      },
      roots: async () => (capabilities?.roots ? this.#roots(request) : undefined),
    };
  }

  async #roots(request: ServerContext['mcpReq']): Promise<string[] | undefined> {
    if (this.#peer.era === 'legacy') {
      return (this.#legacyRoots ??= request.send({ method: 'roots/list' }, { timeout: 10_000 }).then(
        ({ roots }) => roots.map(({ uri }) => uri),
        () => (this.#legacyRoots = undefined),
      ));
    }
    const answer = inputResponse(request.inputResponses, 'roots');
    if (answer.kind === 'roots') return answer.roots.map((root) => String(root?.uri));
    if (CAN_ASK.has(request.method)) throw new InputNeeded({ roots: inputRequired.listRoots() });
    return undefined;
  }
}
