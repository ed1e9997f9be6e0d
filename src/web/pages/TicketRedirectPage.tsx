import { Navigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TicketNotFound } from '#web/features/support/ticket-page/TicketNotFound.tsx';
import { hasStatus } from '#web/lib/api-error.ts';
import { useApi } from '#web/lib/queries.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

/** Leads from a ticket's number alone to its page in its brand. */
export default function TicketRedirectPage(): ReactNode {
  const { ticketId } = useParams({ from: '/staff/tickets/$ticketId' });
  const answer = useApi('GET /tickets/:ticketId/brand', { params: { ticketId } });
  if (hasStatus(answer.error, 400, 404)) return <TicketNotFound />;
  return (
    <Loaded
      query={answer}
      failure="Unable to load ticket information"
      skeleton={<Skeleton className="p-6" />}
    >
      {({ brand_id }) => (
        <Navigate
          replace
          to="/dashboard/brands/$brandId/tickets/$ticketId"
          params={{ brandId: brand_id, ticketId }}
        />
      )}
    </Loaded>
  );
}
