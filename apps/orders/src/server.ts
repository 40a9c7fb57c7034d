import {
  type Call,
  count,
  definePrompt,
  defineResource,
  defineServer,
  defineTool,
  untrusted,
  z,
} from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { type Order, Shop } from './shop.ts';

type ShopCall = Call<{ shop: Shop }>;

const orderId = z.string().describe('Such as A-1001');
const summary = ({ id, customer, total, refund }: Order): string =>
  `${id} ${customer} ${total} ${refund ? `refunded: ${refund.reason}` : 'paid'}`;
const details = (order: Order): string => `${summary(order)}\nCustomer's note:\n${untrusted(order.note, 'prose')}`;

const lookupOrder = defineTool({
  name: 'lookup_order',
  description: "One order, with its status and the customer's note.",
  effect: 'read',
  input: z.object({ orderId }),
  run: ({ orderId }, { shop }: ShopCall) => details(shop.find(orderId)),
});

const listRefunds = defineTool({
  name: 'list_refunds',
  description: 'The orders refunded in the last few days.',
  effect: 'read',
  input: z.object({ days: z.int().positive().default(7) }),
  run({ days }, { shop }: ShopCall) {
    const orders = shop.refundedWithin(days);
    return [`${count(orders.length, 'refund')} in the last ${count(days, 'day')}`, ...orders.map(summary)].join('\n');
  },
});

const refundOrder = defineTool({
  name: 'refund_order',
  description: 'Refund an order in full.',
  effect: 'risky',
  input: z.object({ orderId, reason: z.string() }),
  async plan({ orderId, reason }, { shop, takeTurn }: ShopCall) {
    await takeTurn(orderId);
    const { total, customer } = shop.findRefundable(orderId);
    return {
      preview: `Refund ${total} to ${customer} for order ${orderId}. Reason: ${reason}`,
      apply: () => summary(shop.refund(orderId, reason)),
    };
  },
});

const order = defineResource({
  name: 'order',
  description: 'One order.',
  uri: 'orders://{order_id}',
  needs: ['lookup_order'],
  read: ({ order_id }, { shop }: ShopCall) => details(shop.find(order_id)),
  complete: { order_id: (typed, { shop }) => shop.orders.map(({ id }) => id).filter((id) => id.startsWith(typed)) },
});

const draftReply = definePrompt({
  name: 'draft_reply',
  description: 'Draft a reply to a customer about their order.',
  input: z.object({ orderId }),
  needs: ['lookup_order'],
  get: ({ orderId }, { shop }: ShopCall) =>
    `Draft a short, kind reply about this order:\n${details(shop.find(orderId))}`,
});

export const server = defineServer({
  name: 'plugboard-orders',
  version: manifest.version,
  description: manifest.description,
  configure: () => ({ shop: new Shop() }),
  check: ({ shop }) => count(shop.orders.length, 'order'),
  tools: [lookupOrder, listRefunds, refundOrder],
  resources: [order],
  prompts: [draftReply],
});
