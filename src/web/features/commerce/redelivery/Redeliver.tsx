import { useEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Purchase, TicketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { useChange } from '#web/lib/queries.ts';
import { useStore } from '#web/lib/store.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';
import { PurchaseChoice } from '../sales/PurchaseChoice.tsx';
import { redelivering, useRedeliveries } from './api.ts';

interface Props {
  ticket: Ticket;
  bought: TicketPurchases;
}

const close = (): void => redelivering.set(undefined);

function likeliest({ purchases, purchase_id, product }: TicketPurchases): Purchase | undefined {
  return (
    purchases.find(({ id }) => id === purchase_id) ??
    purchases.find((purchase) => purchase.product.id === product?.id) ??
    purchases.find(({ is_demo, price_l, refunded_l }) => !is_demo && refunded_l < price_l) ??
    purchases[0]
  );
}

function RedeliverForm({ ticket, bought, first }: Props & { first: Purchase }): ReactNode {
  const [purchase, setPurchase] = useState(first);
  const [send_now, setSendNow] = useState(false);
  const attempt = useAttempt();
  const boxes = useRedeliveries(ticket).data;
  const { mutate, reset, isPending, error } = useChange(async () => {
    const { message } = await api('POST /brands/:brandId/tickets/:ticketId/redeliveries', {
      params: paramsOf(ticket),
      body: { purchase_id: purchase.id, send_now },
      attempt,
    });
    toast(message);
    close();
  }, 'ticket');
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!isPending) mutate();
  };
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <PurchaseChoice
        ticket={ticket}
        bought={bought}
        value={purchase}
        onChange={(chosen) => (setPurchase(chosen), reset())}
      />
      <div>
        <Checkbox
          label="Send now, even if they are offline"
          checked={send_now}
          onChange={({ target }) => setSendNow(target.checked)}
        />
        <p className="text-xs text-muted">
          {send_now ? (
            'An offer to an offline avatar can be lost unseen.'
          ) : (
            <>
              It is offered once <bdi>{purchase.recipient_name}</bdi> is online.
            </>
          )}
        </p>
      </div>
      {boxes && !boxes.is_box_online && (
        <Banner tone="warning">
          {boxes.has_box
            ? 'No delivery box is answering. The redelivery waits until one is back.'
            : 'This brand has no delivery box yet. A manager can add one under Store, Delivery.'}
        </Banner>
      )}
      <FormError message={error ? errorMessage(error, 'Failed to redeliver.') : undefined} />
      <Actions>
        <Button onClick={close}>Cancel</Button>
        <Button type="submit" variant="primary" busy={isPending}>
          Redeliver
        </Button>
      </Actions>
    </form>
  );
}

/** The Redeliver command and its dialog. It is not loaded on demand, as Enter may follow the key at once. */
export function Redeliver({ ticket, bought }: Props): ReactNode {
  const asked = useStore(redelivering);
  useEffect(() => close, []);
  const first = asked?.purchase ?? likeliest(bought);
  useCommands({
    redeliver: () => (first ? redelivering.set({}) : toast('This customer has no purchase on record.')),
  });
  if (!asked || !first) return null;
  return (
    <Dialog open onOpenChange={close} title="Redeliver" focusOn="[name=purchase]:checked">
      <RedeliverForm ticket={ticket} bought={bought} first={first} />
    </Dialog>
  );
}
