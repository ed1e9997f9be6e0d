import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Redelivery } from '#contracts/commerce/redelivery/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { FAILURE_WORDS } from '#web/features/support/ticket-page/redelivery-deed.tsx';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useRedeliveries } from './api.ts';

const ItemPicker = lazy(() => import('./ItemPicker.tsx'));

function standing(
  { status, failure, waits_for_recipient, recipient_name }: Redelivery,
  isBoxOnline: boolean,
): string {
  if (status === 'offered') return 'Offered';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'failed') return `Failed: ${FAILURE_WORDS[failure ?? '']}`;
  if (!isBoxOnline) return 'Waiting for a delivery box';
  return waits_for_recipient ? `Waiting until ${recipient_name} is online` : 'About to be offered';
}

function Choices({ ticket, redelivery }: { ticket: Ticket; redelivery: Redelivery }): ReactNode {
  const params = { ...paramsOf(ticket), redeliveryId: redelivery.id };
  const change = (how: 'send-now' | 'cancel') => (): Promise<void> =>
    act({
      call: () =>
        api(`POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/${how}`, { params }),
      refreshes: 'ticket',
      failure: 'Failed to change the redelivery.',
    });
  return (
    <div className="mt-2 flex flex-wrap gap-2">
      {redelivery.waits_for_recipient && (
        <Button size="sm" onClick={change('send-now')}>
          Send now
        </Button>
      )}
      <Button size="sm" variant="ghost" onClick={change('cancel')}>
        Cancel
      </Button>
    </div>
  );
}

/** What still waits, and what the customer asked for on the portal. The thread tells of the rest. */
export function Redeliveries({ ticket }: { ticket: Ticket }): ReactNode {
  const { can } = useBrand();
  const [isPicking, setPicking] = useState(false);
  const { data } = useRedeliveries(ticket);
  if (!data) return null;
  const shown = data.redeliveries.filter(
    ({ ended_at, requested_by }) => !ended_at || requested_by === 'customer',
  );
  const maySend = can.manageTickets && data.has_box;
  if (shown.length === 0 && !maySend) return null;
  return (
    <section aria-label="Redeliveries" className="flex flex-col gap-2">
      {shown.length > 0 && <h2 className="font-semibold">Redeliveries</h2>}
      {shown.map((redelivery) => (
        <div key={redelivery.id} className="rounded-md border border-dashed px-2.5 py-2 wrap-anywhere">
          <bdi className="font-medium">{redelivery.item_name}</bdi>
          <p className="text-xs text-muted">
            {standing(redelivery, data.is_box_online)} ·{' '}
            {redelivery.requested_by === 'customer' && 'self-service · '}
            <Time value={redelivery.ended_at ?? redelivery.created_at} as="recent" />
          </p>
          {redelivery.can_change && ticket.can.work && <Choices ticket={ticket} redelivery={redelivery} />}
        </div>
      ))}
      {maySend && (
        <button
          type="button"
          aria-haspopup="dialog"
          className="link self-start text-xs leading-6"
          onClick={() => setPicking(true)}
        >
          Send something without a purchase
        </button>
      )}
      <Suspense>{isPicking && <ItemPicker ticket={ticket} onClose={() => setPicking(false)} />}</Suspense>
    </section>
  );
}
