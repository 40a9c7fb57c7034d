import {
  createRequestStateCodec,
  type InputRequest,
  inputResponse,
  ProtocolError,
  ProtocolErrorCode,
  type RequestStateCodec,
} from '@modelcontextprotocol/server';
import type { Settings } from '../settings.ts';
import type { ApprovalStatus } from '../audit/records.ts';
import type { Plan, WritingTool } from '../define/tool.ts';
import { digest } from '../digest.ts';
import { messageOf, Refused } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Store } from '../store/store.ts';
import { cut } from '../text/fit.ts';
import { printable } from '../text/printable.ts';
import { type Exchange, InputNeeded } from '../exchange.ts';

export interface Proposal {
  tool: Pick<WritingTool<unknown>, 'name' | 'effect'>;
  input: unknown;
  plan: Plan;
}

/** What we sign when we ask. `subject` is a hash of the server, caller, tool, arguments and preview. */
interface Ticket {
  nonce: string;
  subject: string;
}

/** Twice a ticket's lifetime, in case the replica that signed it has a fast clock. */
const REMEMBERED_SECONDS = 2 * LIMITS.approvalSeconds;
const ANOTHER_STORE =
  'Nothing was changed: this approval was asked for on another store, or on one that has since been emptied, so it ' +
  'may have been used already. Call again to ask anew. Replicas must share one store: set PLUGBOARD_STORE to the ' +
  'same redis:// URL on each, or on one machine give them the same PLUGBOARD_STATE_DIR.';

export function readPreview({ preview }: Plan): string {
  return typeof preview === 'string' ? preview : preview();
}

function question(heading: string, preview: string): InputRequest {
  const shown = cut(
    printable(preview),
    LIMITS.previewBytes,
    (omitted) => `[${omitted} more characters are not shown.]`,
  );
  return {
    method: 'elicitation/create',
    params: {
      mode: 'form',
      message: `${heading}\n\n${shown}`,
      // A required field, so that a host which accepts empty forms by itself approves nothing.
      requestedSchema: {
        type: 'object',
        properties: { ok: { type: 'boolean', title: 'Approve this change' } },
        required: ['ok'],
      },
    },
  };
}

function cannotAsk({ needsPerson }: Plan, preview: string): Refused {
  const remedy =
    needsPerson ?? "To leave approval to the host's own prompt, the user can start the server with --approve none.";
  return new Refused(`Nothing was changed: a person must approve this, and this host cannot ask one. ${remedy}\n`, {
    excerpt: preview,
  });
}

/** Decides whether a write needs a person, asks, and checks that an answer belongs to this very change. */
export class Approvals {
  readonly #serverName: string;
  readonly #settings: Settings;
  readonly #store: Store;
  #cachedCodec?: RequestStateCodec<Ticket>;

  constructor(serverName: string, settings: Settings, store: Store) {
    this.#serverName = serverName;
    this.#store = store;
    this.#settings = settings;
  }

  /** Returns only if the change may be applied. `note` hears each verdict, for the audit log. */
  async require(
    exchange: Exchange,
    { tool, input, plan }: Proposal,
    note: (status: ApprovalStatus) => void,
  ): Promise<void> {
    const { approve } = this.#settings;
    const isRisky = (plan.effect ?? tool.effect) === 'risky';
    const needsPerson = plan.needsPerson !== undefined || approve === 'all' || (approve === 'risky' && isRisky);
    if (!needsPerson) return note(isRisky ? 'left_to_host' : 'not_needed');

    const preview = readPreview(plan);
    if (!exchange.canAskPerson) {
      note('cannot_ask');
      throw cannotAsk(plan, preview);
    }
    const subject = digest(
      JSON.stringify([this.#serverName, exchange.caller.id, tool.name, input, preview, plan.basis, plan.needsPerson]),
    );
    const answer = inputResponse(exchange.answers, 'approval');
    const ticket = answer.kind === 'elicit' ? await this.#redeem(exchange.state) : undefined;
    if (answer.kind === 'elicit' && ticket) {
      if (answer.action !== 'accept' || answer.content?.ok !== true) {
        note('declined');
        throw new Refused('Nothing was changed: the person did not approve. Ask them what they want instead.');
      }
      if (ticket.subject === subject) return note('approved');
    }

    note('asked');
    const heading = [
      ticket && 'The change is no longer the one that was approved.',
      plan.needsPerson,
      `${this.#serverName} asks to run ${tool.name}:`,
    ];
    const nonce = crypto.randomUUID();
    await this.#store.mark(`asked ${nonce}`, REMEMBERED_SECONDS);
    const state = await this.#codec.mint({ nonce, subject });
    throw new InputNeeded({ approval: question(heading.filter(Boolean).join('\n'), preview) }, state);
  }

  get #codec(): RequestStateCodec<Ticket> {
    return (this.#cachedCodec ??= createRequestStateCodec<Ticket>({
      key: digest(this.#settings.signingSecret ?? crypto.getRandomValues(new Uint8Array(32))),
      ttlSeconds: LIMITS.approvalSeconds,
    }));
  }

  /** The ticket, if we issued it and it is neither expired nor spent. It is spent by being redeemed. */
  async #redeem(state: string | undefined): Promise<Ticket | undefined> {
    if (state === undefined) return undefined;
    const ticket = await this.#codec.verify(state, undefined as never).catch((error: unknown) => {
      if (messageOf(error) === 'expired') return undefined;
      const advice = 'Call again without it. Replicas must share PLUGBOARD_SECRET.';
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `This server did not sign that requestState. ${advice}`);
    });
    if (!ticket) return undefined;
    // Only the store that saw the question can know whether its answer has been used.
    if (!(await this.#store.isMarked(`asked ${ticket.nonce}`))) throw new Refused(ANOTHER_STORE);
    const isFirstUse = await this.#store.mark(`spent ${ticket.nonce}`, REMEMBERED_SECONDS);
    return isFirstUse ? ticket : undefined;
  }
}
