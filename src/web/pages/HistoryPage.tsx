import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import { usePortalBrand } from '#web/features/support/portal/api.ts';
import { CustomerOnly } from '#web/features/support/portal/CustomerOnly.tsx';
import { TicketList } from '#web/features/support/portal/TicketList.tsx';
import { usePageInRange } from '#web/features/support/queues/use-page-in-range.ts';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

function History({ name }: { name: string }): ReactNode {
  const { id: brandId, name: brandName } = usePortalBrand();
  const navigate = useNavigate();
  const page = Math.max(1, Math.floor(Number(useSearch({ strict: false }).page)) || 1);
  const query = useApi('GET /brands/:brandId/customer-tickets', { params: { brandId }, query: { page } });
  const pages = Math.ceil((query.data?.total ?? 0) / TICKETS_PER_PAGE);
  usePageInRange(query, page, pages);
  const title = name ? t('portal.historyOf', { name }) : t('portal.allTickets');
  useTitle(title, brandName);
  const submit = (
    <Link to="/brands/$brandId" params={{ brandId }} className={buttonClass({ variant: 'primary' })}>
      {t('portal.submitOne')}
    </Link>
  );
  return (
    <>
      <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
      <Loaded query={query} failure={t('portal.ticketsFailed')}>
        {({ tickets, total }) => (
          <>
            <div className={`${CARD} p-4`}>
              {total > 0 ? (
                <TicketList tickets={tickets} brandId={brandId} />
              ) : (
                <EmptyState icon={Inbox} title={t('portal.noTickets')} action={submit} />
              )}
            </div>
            {pages > 1 && (
              <Pagination
                page={page}
                pages={pages}
                onChange={(next) => navigate({ to: '.', search: { page: String(next) } })}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

export default function HistoryPage(): ReactNode {
  return <CustomerOnly>{({ name }) => <History name={name} />}</CustomerOnly>;
}
