import type { Fixture } from '@plugboard/testkit';

const fixture: Fixture = () => ({
  calls: [{ name: 'lookup_order', arguments: { orderId: 'A-1001' } }, { name: 'list_refunds' }],
  write: { name: 'refund_order', arguments: { orderId: 'A-1001', reason: 'Never arrived' } },
  witness: { name: 'list_refunds' },
  resources: ['orders://A-1002'],
  prompts: [{ name: 'draft_reply', arguments: { orderId: 'A-1001' } }],
});

export default fixture;
