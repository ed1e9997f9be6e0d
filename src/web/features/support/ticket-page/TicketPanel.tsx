import type { ReactNode } from 'react';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import { Time } from '#web/ui/Time.tsx';
import { CustomerPanel } from '../customer-cards/CustomerPanel.tsx';
import { EarlierTickets } from '../customer-cards/EarlierTickets.tsx';
import { DetailList } from '../ticket-form/DetailList.tsx';
import { SharedWith } from './SharedWith.tsx';
import { Property, TicketControls } from './TicketControls.tsx';
import { TicketOrigin } from './TicketOrigin.tsx';

/** Beside the thread, or on a phone in a sheet. Its `children` follow the customer. */
export function TicketPanel({ detail, children }: { detail: TicketDetail; children?: ReactNode }): ReactNode {
  const { ticket, customer } = detail;
  return (
    <>
      <div className="relative flex flex-col divide-y *:py-4 max-md:*:first:pt-0 md:min-h-0 md:flex-1 md:overflow-y-auto md:px-4">
        <CustomerPanel detail={detail} />
        {children}
        <DetailList details={ticket.details} answers={ticket.answers} className="flex flex-col gap-2" />
        <EarlierTickets ticket={ticket} customer={customer} />
        <dl>
          <TicketOrigin ticket={ticket} />
          <Property label="Created">
            <Time value={ticket.created_at} />
          </Property>
          <Property label="Updated">
            <Time value={ticket.updated_at} />
          </Property>
        </dl>
      </div>
      <dl className="border-t py-3 md:max-h-1/2 md:overflow-y-auto md:px-4">
        <TicketControls ticket={ticket} />
        <SharedWith detail={detail} />
      </dl>
    </>
  );
}
