import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { REFUNDS_PER_PAGE } from '#contracts/commerce/refunds/rules.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { ticketAddress } from '#web/features/support/tickets/addresses.ts';
import { useApi } from '#web/lib/queries.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { LimitsCard } from './LimitsCard.tsx';
import { RefundBoxesCard } from './RefundBoxesCard.tsx';
import { RefundItem } from './RefundItem.tsx';

const LISTS = {
  unknown: {
    title: 'Unknown outcomes',
    description:
      "These are never tried again. Look for each in the transaction history of the box's owner, at secondlife.com.",
  },
  requested: { title: 'Waiting for approval' },
  all: { title: 'History' },
};

function RefundList({ brandId, show }: { brandId: number; show: keyof typeof LISTS }): ReactNode {
  const [page, setPage] = useState(1);
  const query = useApi(
    'GET /brands/:brandId/refunds',
    { params: { brandId }, query: { show, page } },
    { placeholderData: keepPreviousData },
  );
  if (show !== 'all' && !query.error && !query.data?.total) return null;
  return (
    <Card {...LISTS[show]}>
      <Loaded query={query} failure="Failed to load the refunds">
        {({ refunds, total }) => (
          <>
            {total === 0 && <p className="text-muted">None yet. A refund starts from a ticket.</p>}
            <ul className="flex flex-col gap-2 empty:hidden">
              {refunds.map((refund) => (
                <RefundItem
                  key={refund.id}
                  brandId={brandId}
                  refund={refund}
                  mayDecide={show !== 'all' || refund.status === 'approved'}
                >
                  {refund.ticket_id && (
                    <>
                      {' · '}
                      <Link {...ticketAddress(brandId, refund.ticket_id)} className="link">
                        Ticket #{refund.ticket_id}
                      </Link>
                    </>
                  )}
                </RefundItem>
              ))}
            </ul>
            {(total > REFUNDS_PER_PAGE || page > 1) && (
              <Pagination page={page} pages={Math.ceil(total / REFUNDS_PER_PAGE)} onChange={setPage} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function RefundsTab(): ReactNode {
  const brandId = useBrand().id;
  const settings = useApi('GET /brands/:brandId/refund-settings', { params: { brandId } });
  return (
    <>
      <Banner tone="neutral">
        CasperVend sometimes refunds a failed delivery by itself, and the desk does not hear of that. Check
        there before you approve.
      </Banner>
      <RefundList brandId={brandId} show="unknown" />
      <RefundList brandId={brandId} show="requested" />
      <Loaded query={settings} failure="Failed to load the refund settings">
        {({ boxes, limits }) => (
          <>
            <RefundBoxesCard brandId={brandId} boxes={boxes} />
            <LimitsCard brandId={brandId} limits={limits} />
          </>
        )}
      </Loaded>
      <RefundList brandId={brandId} show="all" />
    </>
  );
}
