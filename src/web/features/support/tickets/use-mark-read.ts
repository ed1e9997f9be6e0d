import { useEffect } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { afterPaint } from '#web/lib/after-paint.ts';
import { api } from '#web/lib/api.ts';
import { isLiveDown } from '#web/lib/live.ts';
import { refresh } from '#web/lib/queries.ts';

/** Marks a ticket read when it opens and whenever it moves on, but only while someone can be looking at it. */
export function useMarkRead({ brand_id: brandId, id: ticketId, updated_at }: Ticket): void {
  useEffect(() => {
    const mark = (): void => {
      if (document.hidden) return;
      document.removeEventListener('visibilitychange', mark);
      afterPaint(() =>
        api('PATCH /brands/:brandId/tickets/:ticketId/mark-read', { params: { brandId, ticketId } })
          .then(() => (isLiveDown.get() ? refresh('ticket') : undefined))
          // It then stays unread, which the list shows.
          .catch(() => {}),
      );
    };
    document.addEventListener('visibilitychange', mark);
    mark();
    return () => document.removeEventListener('visibilitychange', mark);
  }, [brandId, ticketId, updated_at]);
}
