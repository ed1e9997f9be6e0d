import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { CustomerCard } from '#contracts/support/customer-cards/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Stars } from '#web/ui/Stars.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useSeesAll } from '../assignment/api.ts';

const AT_FIRST = 3;

export function EarlierTickets({ ticket, customer }: { ticket: Ticket; customer: CustomerCard }): ReactNode {
  const { tickets, total } = customer;
  const brandId = ticket.brand_id;
  const seesAll = useSeesAll(useBrand());
  const [showsAll, setShowsAll] = useState(false);
  if (total === 0)
    return (
      <p className="text-xs text-muted">
        {seesAll ? 'No other tickets.' : 'No other tickets that you can see.'}
      </p>
    );
  const shown = showsAll ? tickets : tickets.slice(0, AT_FIRST);
  return (
    <section aria-label="Other tickets">
      <h2 className="font-semibold">
        {seesAll ? 'Other tickets' : 'Others that you can see'}{' '}
        <span className="font-normal text-muted">({total})</span>
      </h2>
      <ul className="-mx-2 mt-1">
        {shown.map(({ id, subject, status, created_at, rating }) => (
          <li key={id}>
            <Link
              to="/dashboard/brands/$brandId/tickets/$ticketId"
              params={{ brandId, ticketId: id }}
              title={subject}
              className="block rounded-md px-2 py-1.5 hover:bg-hover"
            >
              <span className="block truncate">
                <bdi>{subject}</bdi>
              </span>
              <span className="flex items-center justify-between gap-2 text-xs text-muted [&_svg]:size-3!">
                <span>
                  {STATUS_LABELS[status]} · <Time value={created_at} as="recent" />
                </span>
                {rating !== null && <Stars rating={rating} />}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {shown.length < tickets.length ? (
        <button type="button" className="link text-xs leading-6" onClick={() => setShowsAll(true)}>
          Show more
        </button>
      ) : (
        shown.length < total && (
          <Link
            to="/dashboard/brands/$brandId/tickets"
            params={{ brandId }}
            search={{ search: ticket.customer_uuid, status: 'all' }}
            className="link text-xs leading-6"
          >
            Search for all of them
          </Link>
        )
      )}
    </section>
  );
}
