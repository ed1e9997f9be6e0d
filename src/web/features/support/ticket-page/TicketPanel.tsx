import type { ReactNode } from 'react';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import { Time } from '#web/ui/Time.tsx';
import { CustomerPanel } from '../customer-cards/CustomerPanel.tsx';
import { Notes } from '../notes/Notes.tsx';
import { DetailList } from '../ticket-form/DetailList.tsx';
import { Property, TicketControls } from './TicketControls.tsx';

/** Beside the thread, or on a phone in a sheet. Its `children` come before the customer. */
export function TicketPanel({ detail, children }: { detail: TicketDetail; children?: ReactNode }): ReactNode {
  const { ticket, notes } = detail;
  return (
    <div className="flex flex-col divide-y *:py-4 *:first:pt-0">
      <dl>
        <TicketControls ticket={ticket} />
        <Property label="Created">
          <Time value={ticket.created_at} />
        </Property>
        <Property label="Updated">
          <Time value={ticket.updated_at} />
        </Property>
      </dl>
      <DetailList details={ticket.details} className="flex flex-col gap-2" />
      {children}
      <CustomerPanel detail={detail} />
      <Notes ticket={ticket} notes={notes} />
    </div>
  );
}
