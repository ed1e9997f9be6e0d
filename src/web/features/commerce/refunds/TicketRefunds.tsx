import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useTicketRefunds } from './api.ts';
import { RefundItem } from './RefundItem.tsx';

export default function TicketRefunds({ ticket }: { ticket: Ticket }): ReactNode {
  const { data } = useTicketRefunds(ticket);
  if (!data?.refunds.length) return null;
  return (
    <section aria-label="Refunds" className="flex flex-col gap-2">
      <h2 className="font-semibold">Refunds</h2>
      <ul className="flex flex-col gap-2">
        {data.refunds.map((refund) => (
          <RefundItem
            key={refund.id}
            brandId={ticket.brand_id}
            refund={refund}
            mayDecide={data.may_approve}
          />
        ))}
      </ul>
    </section>
  );
}
