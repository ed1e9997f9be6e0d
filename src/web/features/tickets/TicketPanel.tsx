import type { ReactNode } from 'react';
import type { TicketDetail } from '#contracts/ticket-records.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Time } from '#web/ui/Time.tsx';
import { Notes } from '../notes/Notes.tsx';
import { Property, TicketControls } from './TicketControls.tsx';

/** Beside the thread, or on a phone in a sheet. */
export function TicketPanel({ detail: { ticket, notes } }: { detail: TicketDetail }): ReactNode {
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
      <section aria-label="Customer" className="flex flex-col gap-2">
        <div className="flex items-center gap-3">
          <Avatar name={ticket.customer_avatar_name} uuid={ticket.customer_uuid} size="lg" />
          <div className="min-w-0">
            <h2 className="font-semibold wrap-anywhere">
              <bdi>{ticket.customer_avatar_name}</bdi>
            </h2>
            <p className="text-xs wrap-anywhere text-muted">{ticket.customer_email ?? 'Customer'}</p>
          </div>
        </div>
        <p title="The customer's UUID" className="text-xs wrap-anywhere text-muted select-all">
          {ticket.customer_uuid}
        </p>
      </section>
      <Notes ticket={ticket} notes={notes} />
    </div>
  );
}
