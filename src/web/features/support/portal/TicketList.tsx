import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { CustomerTicket } from '#contracts/support/portal/routes.ts';
import type { CustomerStatus } from '#contracts/support/tickets/status.ts';
import { t } from '#web/lib/messages.ts';
import { Badge, type Tone } from '#web/ui/Badge.tsx';
import { Time } from '#web/ui/Time.tsx';

const TONES: Record<CustomerStatus, Tone> = {
  pending: 'warning',
  in_progress: 'info',
  resolved: 'success',
  closed: 'neutral',
};

export function CustomerStatusBadge({ status }: { status: CustomerStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{t(`portal.status.${status}`)}</Badge>;
}

export type ListedTicket = Pick<CustomerTicket, 'id' | 'subject' | 'status' | 'updated_at'>;

const ROW = 'flex items-center gap-3 rounded-md px-2 py-2.5';

function Summary({ id, subject, status, updated_at }: ListedTicket): ReactNode {
  return (
    <>
      <span className="min-w-0 flex-1">
        <span title={subject} className="line-clamp-2 font-medium wrap-anywhere">
          <bdi>{subject}</bdi>
        </span>
        <span className="text-xs text-muted">
          #{id} · <Time value={updated_at} as="recent" />
        </span>
      </span>
      <CustomerStatusBadge status={status} />
    </>
  );
}

/** Without `brandId` the rows lead nowhere, as in a preview. */
export function TicketList({ tickets, brandId }: { tickets: ListedTicket[]; brandId?: number }): ReactNode {
  return (
    <ul className="-m-2">
      {tickets.map((ticket) => (
        <li key={ticket.id} className={brandId ? undefined : ROW}>
          {brandId ? (
            <Link
              to="/brands/$brandId/customer-tickets/$ticketId"
              params={{ brandId, ticketId: ticket.id }}
              className={`${ROW} hover:bg-hover`}
            >
              <Summary {...ticket} />
            </Link>
          ) : (
            <Summary {...ticket} />
          )}
        </li>
      ))}
    </ul>
  );
}
