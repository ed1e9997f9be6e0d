import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { isStandInKey } from '#contracts/grid/avatars/names.ts';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { CustomerMenu } from './CustomerMenu.tsx';
import { StandingNote } from './StandingNote.tsx';

export function CustomerPanel({ detail: { ticket, customer } }: { detail: TicketDetail }): ReactNode {
  return (
    <section aria-label="Customer" className="flex flex-col gap-3">
      <div className="flex items-center gap-3">
        <Avatar name={ticket.customer_avatar_name} uuid={ticket.customer_uuid} size="lg" />
        <div className="min-w-0 flex-1">
          <h2 className="font-semibold wrap-anywhere">
            <bdi>{ticket.customer_avatar_name}</bdi>
          </h2>
          <p className="text-xs wrap-anywhere text-muted">{ticket.customer_email ?? 'Customer'}</p>
        </div>
        {customer.can.block && <CustomerMenu ticket={ticket} customer={customer} />}
      </div>
      <p className="flex flex-wrap gap-1 empty:hidden">
        {customer.is_blocked && <Badge tone="danger">Blocked</Badge>}
        {ticket.old_number !== null && (
          <Badge>{ticket.old_number ? `Imported, was #${ticket.old_number}` : 'Imported'}</Badge>
        )}
        {customer.ims_stopped && <Badge tone="warning">Has stopped your IMs</Badge>}
      </p>
      {isStandInKey(ticket.customer_uuid) ? (
        <p className="text-xs text-muted">
          Imported by name alone. No IM can reach them until that avatar comes to your kiosk.
        </p>
      ) : (
        <>
          <p title="The customer's UUID" className="text-xs wrap-anywhere text-muted select-all">
            {ticket.customer_uuid}
          </p>
          <div className="flex flex-wrap gap-2">
            <CopyButton text={ticket.customer_uuid} label="Copy UUID" copiedLabel="Copied" />
            <a
              href={`secondlife:///app/agent/${ticket.customer_uuid}/about`}
              title="Opens in your Second Life viewer"
              className={buttonClass({ size: 'sm' })}
            >
              <UserRound />
              Profile{' '}
            </a>{' '}
          </div>
        </>
      )}
      <StandingNote ticket={ticket} note={customer.note} />
    </section>
  );
}
