import { Link } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { UnsentDrafts } from '../replies/UnsentDrafts.tsx';
import { ticketAddress } from '../tickets/addresses.ts';
import { useMoveDrafts } from './use-move-drafts.ts';

interface Props {
  ticket: Ticket;
  intoId: number;
  canFollow: boolean;
}

/** Stands where a merged ticket's composer was, and sees to what was being written in it. */
export function MergedNotice({ ticket, intoId, canFollow }: Props): ReactNode {
  const moveDrafts = useMoveDrafts(ticket.id);
  const [hasMoved, setMoved] = useState(false);
  useEffect(() => {
    if (canFollow) void moveDrafts(intoId).then((moved) => moved && setMoved(true));
  }, [canFollow, intoId, moveDrafts]);

  if (canFollow) {
    return (
      <Banner tone="neutral">
        This ticket was merged into{' '}
        <Link {...ticketAddress(ticket.brand_id, intoId)} className="link">
          ticket #{intoId}
        </Link>
        .{hasMoved && ' What you were writing is waiting there.'}
      </Banner>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      <Banner tone="neutral">
        This ticket was merged into ticket #{intoId}, which is not open to you. A manager can assign it to
        you.
      </Banner>
      <UnsentDrafts ticketId={ticket.id} />
    </div>
  );
}
