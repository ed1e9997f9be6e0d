import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Star, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AgentRating } from '#contracts/support/ratings/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Stars } from '#web/ui/Stars.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

const PAGE_SIZE = 10;

function Rating({ rating, agentId }: { rating: AgentRating; agentId: number }): ReactNode {
  const { id: brandId, can } = useBrand();
  const { id, customer_avatar_name: customer, ticket_id: ticketId } = rating;
  const remove = (): Promise<void> =>
    act({
      question: {
        title: 'Delete this rating?',
        message: `The rating from ${customer} will no longer count. This cannot be undone.`,
        action: 'Delete',
        danger: true,
      },
      call: () =>
        api('DELETE /brands/:brandId/agents/:agentId/ratings/:ratingId', {
          params: { brandId, agentId, ratingId: id },
        }),
      refreshes: 'ratings',
      failure: 'Failed to delete rating',
    });
  return (
    <li className="flex items-start gap-3 py-3">
      <div className="flex min-w-0 flex-1 flex-col gap-1">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Stars rating={rating.rating} />
          <bdi className="font-medium wrap-anywhere">{customer}</bdi>
          <Time value={rating.created_at} as="date" className="text-xs text-muted" />
          {ticketId !== null && (
            <Link
              to="/dashboard/brands/$brandId/tickets/$ticketId"
              params={{ brandId, ticketId }}
              className="link text-xs leading-6"
            >
              Ticket #{ticketId}
            </Link>
          )}
        </div>
        {rating.comment && <PlainText text={rating.comment} className="text-muted" />}
      </div>
      {can.own && <IconButton icon={Trash2} label={`Delete the rating from ${customer}`} onClick={remove} />}
    </li>
  );
}

export function AgentRatings({ agentId }: { agentId: number }): ReactNode {
  const [page, setPage] = useState(1);
  const query = useApi(
    'GET /brands/:brandId/agents/:agentId/ratings/details',
    {
      params: { brandId: useBrand().id, agentId },
      query: { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE },
    },
    { placeholderData: keepPreviousData },
  );
  const pages = Math.max(1, Math.ceil((query.data?.total ?? 0) / PAGE_SIZE));
  if (query.data && page > pages) setPage(pages);
  return (
    <Loaded query={query} failure="Failed to load individual ratings">
      {({ ratings, total }) => (
        <Card title={`Individual Ratings (${total})`}>
          {total === 0 ? (
            <EmptyState icon={Star} title="Nothing to read yet">
              Customers can rate a ticket once it is resolved.
            </EmptyState>
          ) : (
            <>
              <ul className="divide-y border-y">
                {ratings.map((rating) => (
                  <Rating key={rating.id} rating={rating} agentId={agentId} />
                ))}
              </ul>
              <Pagination page={page} pages={pages} onChange={setPage} />
            </>
          )}
        </Card>
      )}
    </Loaded>
  );
}
