import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';

/** For the middle of a sentence. */
export function TicketLink(params: { brandId: number; ticketId: number }): ReactNode {
  return (
    <Link to="/brands/$brandId/customer-tickets/$ticketId" params={params} className="link">
      {t('portal.ticketLink', { id: params.ticketId })}
    </Link>
  );
}
