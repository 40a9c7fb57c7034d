import { binOf, connect } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';

async function open(options) {
  const shop = await connect({ bin: binOf('apps/orders'), ...options });
  onTestFinished(shop.close);
  return shop;
}

test('lists the refunds of the last 7 days unless told otherwise', async () => {
  const shop = await open();
  expect(await shop.text('list_refunds')).toBe(
    '1 refund in the last 7 days\nA-1002 Jonas Weber $129.00 refunded: Arrived broken',
  );
  expect(await shop.text('list_refunds', { days: 30 })).toContain('A-1003');
});

test('an unknown order is an error that shows the form of an id', async () => {
  const shop = await open();
  expect(await shop.error('lookup_order', { orderId: '7' })).toBe('There is no order 7. Ids look like A-1001.');
});

describe.each(['stdio', 'http'])('over %s', (transport) => {
  test.each(['legacy', 'modern'])('a %s client refunds an order once a person approves', async (era) => {
    const shop = await open({ transport, era, approve: true });
    await shop.text('refund_order', { orderId: 'A-1001', reason: 'Late' });
    expect(shop.asked).toEqual([expect.stringContaining('Refund $42.50 to Mina Okafor for order A-1001')]);
    expect(await shop.text('lookup_order', { orderId: 'A-1001' })).toContain('refunded: Late');
  });
});
