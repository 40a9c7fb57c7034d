import {
  type Call,
  count,
  definePrompt,
  defineResource,
  defineServer,
  defineTool,
  page,
  untrusted,
  z,
} from '@plugboard/core';
import manifest from '../package.json' with { type: 'json' };
import { type Order, Shop } from './shop.ts';

type ShopCall = Call<{ shop: Shop }>;

const orderId = z.string().describe('Such as A-1001');
const formatOrder = ({ id, customer, total, refund }: Order): string =>
  `${id} ${customer} ${total} ${refund ? `refunded: ${refund.reason}` : 'paid'}`;
const formatDetails = (order: Order): string =>
  `${formatOrder(order)}\nCustomer's note:\n${untrusted(order.note, 'prose')}`;

const lookupOrder = defineTool({
  name: 'lookup_order',
  description: "One order, with its status and the customer's note.",
  effect: 'read',
  input: z.object({ orderId }),
  run: ({ orderId }, { shop }: ShopCall) => formatDetails(shop.find(orderId)),
});

const listRefunds = defineTool({
  name: 'list_refunds',
  description: 'The orders refunded in the last few days.',
  effect: 'read',
  input: z.object({ days: z.int().positive().default(7), offset: z.int().min(0).optional() }),
  run({ days, offset }, { shop }: ShopCall) {
    const orders = shop.refundedWithin(days);
    const heading = `${count(orders.length, 'refund')} in the last ${count(days, 'day')}`;
    return page({ heading, items: orders, format: formatOrder, paging: { offset } });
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
      summary: { what: `Refund ${total} to ${customer}`, where: `order ${orderId}`, risk: 'Cannot be taken back' },
      preview: `Refund ${total} to ${customer} for order ${orderId}. Reason: ${reason}`,
      apply: () => formatOrder(shop.refund(orderId, reason)),
    };
  },
});

const order = defineResource({
  name: 'order',
  description: 'One order.',
  uri: 'orders://{order_id}',
  needs: ['lookup_order'],
  read: ({ order_id }, { shop }: ShopCall) => formatDetails(shop.find(order_id)),
  complete: { order_id: (typed, { shop }) => shop.orders.map(({ id }) => id).filter((id) => id.startsWith(typed)) },
});

const draftReply = definePrompt({
  name: 'draft_reply',
  description: 'Draft a reply to a customer about their order.',
  input: z.object({ orderId }),
  needs: ['lookup_order'],
  get: ({ orderId }, { shop }: ShopCall) =>
    `Draft a short, kind reply about this order:\n${formatDetails(shop.find(orderId))}`,
});

export const server = defineServer({
  name: 'plugboard-orders',
  version: manifest.version,
  description: manifest.description,
  instructions: "Look up a shop's orders and customers' notes, and refund an order.",
  configure: () => ({ shop: new Shop() }),
  check: ({ shop }) => count(shop.orders.length, 'order'),
  tools: [lookupOrder, listRefunds, refundOrder],
  resources: [order],
  prompts: [draftReply],
});
