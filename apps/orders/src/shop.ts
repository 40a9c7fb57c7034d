import { Conflict, NotFound } from '@plugboard/core';

export interface Order {
  id: string;
  customer: string;
  total: string;
  note: string;
  refund?: { daysAgo: number; reason: string };
}

/** A sample orders API, held in memory. A real server would call its backend here. */
export class Shop {
  readonly orders: Order[] = [
    { id: 'A-1001', customer: 'Mina Okafor', total: '$42.50', note: 'Please leave it with the neighbour.' },
    {
      id: 'A-1002',
      customer: 'Jonas Weber',
      total: '$129.00',
      note: 'A gift.',
      refund: { daysAgo: 2, reason: 'Arrived broken' },
    },
    {
      id: 'A-1003',
      customer: 'Aiko Tanaka',
      total: '$18.20',
      note: 'No rush.',
      refund: { daysAgo: 20, reason: 'Wrong size' },
    },
  ];

  find(id: string): Order {
    const order = this.orders.find((one) => one.id === id);
    if (!order) throw new NotFound(`There is no order ${id}. Ids look like A-1001.`);
    return order;
  }

  findRefundable(id: string): Order {
    const order = this.find(id);
    if (order.refund) throw new Conflict(`Order ${id} has already been refunded. lookup_order shows why.`);
    return order;
  }

  refund(id: string, reason: string): Order {
    return Object.assign(this.findRefundable(id), { refund: { daysAgo: 0, reason } });
  }

  refundedWithin(days: number): Order[] {
    return this.orders.filter(({ refund }) => refund && refund.daysAgo <= days);
  }
}
