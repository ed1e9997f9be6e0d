import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { OPEN_TICKETS, RECENT_TICKETS } from './api.ts';
import { TicketList, type ListedTicket } from './TicketList.tsx';

const TICKETS = 'GET /brands/:brandId/customer-tickets';

const updated_at = new Date().toISOString();

export function SampleTickets(): ReactNode {
  const samples: ListedTicket[] = [
    { id: 3, subject: t('portal.sample3'), status: 'in_progress', updated_at },
    { id: 2, subject: t('portal.sample2'), status: 'pending', updated_at },
    { id: 1, subject: t('portal.sample1'), status: 'closed', updated_at },
  ];
  return (
    <Card title={t('portal.history')}>
      <TicketList tickets={samples} />
    </Card>
  );
}

/** The open ones first. It shows nothing to a customer who has never written. */
export function OwnTickets({ brandId }: { brandId: number }): ReactNode {
  const params = { brandId };
  const open = useApi(TICKETS, { params, query: OPEN_TICKETS }).data;
  const recent = useApi(TICKETS, { params, query: RECENT_TICKETS });
  if (recent.isPending || recent.data?.total === 0) return null;
  const viewAll = (
    <Link to="/brands/$brandId/tickets/history" params={params} className="link leading-6">
      {t('portal.viewAll')}
    </Link>
  );
  const first = open?.tickets ?? [];
  const count = open?.total;
  return (
    <Card
      title={t('portal.history')}

      action={viewAll}
    >
      {!!count && <p className="-mt-3.5 text-muted">{t('portal.openTickets', { count })}</p>}
      <Loaded query={recent} failure={t('portal.ticketsFailed')}>
        {({ tickets }) => (
          <TicketList
            tickets={[...first, ...tickets.filter(({ id }) => !first.some((shown) => shown.id === id))]}
            brandId={brandId}
          />
        )}
      </Loaded>
    </Card>
  );
}
