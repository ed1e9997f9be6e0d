import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Purchase, TicketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { Button } from '#web/ui/Button.tsx';
import { toast } from '#web/ui/toast.ts';

const RefundDialog = lazy(() => import('./RefundDialog.tsx'));
const TicketRefunds = lazy(() => import('./TicketRefunds.tsx'));

interface Refunding {
  button: (purchase: Purchase) => ReactNode;
  list: ReactNode;
  dialog: ReactNode;
}

/** Offers the command, and gives the parts that a ticket's page shows. */
export function useRefunds(ticket: Ticket, bought: TicketPurchases | undefined): Refunding {
  const [opened, setOpened] = useState<{ purchase?: Purchase }>();
  const hasPaid = !!bought && (bought.has_more || bought.purchases.some(({ price_l }) => price_l > 0));
  useCommands({
    refund:
      ticket.can.work &&
      (() => (hasPaid ? setOpened({}) : toast('This customer has no paid purchase on record.'))),
  });
  return {
    button: (purchase) =>
      purchase.refunded_l < purchase.price_l && (
        <Button size="sm" aria-haspopup="dialog" onClick={() => setOpened({ purchase })}>
          Refund
        </Button>
      ),
    list: <Suspense>{hasPaid && <TicketRefunds ticket={ticket} />}</Suspense>,
    dialog: (
      <Opening>
        {opened && bought && (
          <RefundDialog ticket={ticket} bought={bought} {...opened} onClose={() => setOpened(undefined)} />
        )}
      </Opening>
    ),
  };
}
