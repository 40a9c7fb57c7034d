import {
  createRequestStateCodec,
  ProtocolError,
  ProtocolErrorCode,
  type RequestStateCodec,
} from '@modelcontextprotocol/server';
import { digest } from '../digest.ts';
import { messageOf, Refused } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Store } from '../store/store.ts';

/** Twice a ticket's lifetime, in case the replica that signed it has a fast clock. */
const REMEMBERED_SECONDS = 2 * LIMITS.approvalSeconds;
const ANOTHER_STORE =
  'Nothing was changed: this approval was asked for on another store, or on one that has since been emptied, so it ' +
  'may have been used already. Call again to ask anew. Replicas must share one store: set PLUGBOARD_STORE to the ' +
  'same redis:// URL on each, or on one machine give them the same PLUGBOARD_STATE_DIR.';

/** What we sign when we ask. */
export interface Ticket {
  nonce: string;
  /** A hash of the server, caller, tool, arguments and preview. */
  subject: string;
  askedAt: number;
}

/** Ties an answer to the very change that was shown, for ten minutes and one use, however the person was asked. */
export class Tickets {
  readonly #codec: RequestStateCodec<Ticket>;
  readonly #store: Store;

  constructor(signingSecret: string | undefined, store: Store) {
    const key = digest(signingSecret ?? crypto.getRandomValues(new Uint8Array(32)));
    this.#codec = createRequestStateCodec<Ticket>({ key, ttlSeconds: LIMITS.approvalSeconds });
    this.#store = store;
  }

  async issue(subject: string): Promise<{ signed: string; nonce: string }> {
    const nonce = crypto.randomUUID();
    await this.#store.mark(`asked ${nonce}`, REMEMBERED_SECONDS);
    return { signed: await this.#codec.mint({ nonce, subject, askedAt: Date.now() }), nonce };
  }

  /** The ticket, if we issued it and it is neither expired nor spent. It is spent by being redeemed. */
  async redeem(signed: string | undefined): Promise<Ticket | undefined> {
    if (signed === undefined) return undefined;
    const ticket = await this.#codec.verify(signed, undefined as never).catch((error: unknown) => {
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
