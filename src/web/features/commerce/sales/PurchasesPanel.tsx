import { clsx } from 'clsx';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Purchase, TicketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { PurchaseSummary } from './PurchaseSummary.tsx';

const LinkPicker = lazy(() => import('./LinkPicker.tsx'));

const AT_FIRST = 3;

interface Props {
  ticket: Ticket;
  bought: TicketPurchases;
  /** The buttons under a purchase. */
  actions?: (purchase: Purchase) => ReactNode;
}

/** What the ticket is about, and what its customer has bought. */
export function PurchasesPanel({ ticket, bought, actions }: Props): ReactNode {
  const { purchases, purchase_id, product, has_more } = bought;
  const [showsAll, setShowsAll] = useState(false);
  const [isPicking, setPicking] = useState(false);
  const shown = showsAll ? purchases : purchases.slice(0, AT_FIRST);
  return (
    <section aria-label="Purchases" className="flex flex-col gap-2">
      <h2 className="font-semibold">Purchases</h2>
      <p className="text-xs wrap-anywhere text-muted">
        {product ? (
          <>
            This ticket is about <bdi className="font-medium text-ink">{product.name}</bdi>.
          </>
        ) : (
          'This ticket names no product.'
        )}{' '}
        {ticket.can.work && (
          <button
            type="button"
            aria-haspopup="dialog"
            className="link leading-6"
            onClick={() => setPicking(true)}
          >
            {product ? 'Change' : 'Choose one'}
          </button>
        )}
      </p>
      {purchases.length === 0 ? (
        <p className="text-xs text-muted">None on record for this customer.</p>
      ) : (
        <ul className="flex flex-col gap-2">
          {shown.map((purchase) => (
            <li
              key={purchase.id}
              aria-current={purchase.id === purchase_id || undefined}
              className={clsx(
                'rounded-md border px-2.5 py-2',
                purchase.id === purchase_id && 'border-accent',
              )}
            >
              <PurchaseSummary purchase={purchase} />
              {purchase.reference && (
                <p className="mt-1 text-xs wrap-anywhere text-muted">
                  Order <bdi className="select-all">{purchase.reference}</bdi>
                </p>
              )}
              <div className="mt-2 flex flex-wrap gap-2 empty:hidden">{actions?.(purchase)}</div>
            </li>
          ))}
        </ul>
      )}
      {shown.length < purchases.length ? (
        <button type="button" className="link self-start text-xs leading-6" onClick={() => setShowsAll(true)}>
          Show more
        </button>
      ) : (
        has_more &&
        ticket.can.work && (
          <button
            type="button"
            className="link self-start text-xs leading-6"
            onClick={() => setPicking(true)}
          >
            Find an older purchase
          </button>
        )
      )}
      <Suspense>
        {isPicking && <LinkPicker ticket={ticket} bought={bought} onClose={() => setPicking(false)} />}
      </Suspense>
    </section>
  );
}
