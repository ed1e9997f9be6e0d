import { keepPreviousData } from '@tanstack/react-query';
import { Package, ReceiptText, Unlink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TicketPurchases } from '#contracts/commerce/sales/records.ts';
import type { TicketLink } from '#contracts/commerce/sales/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { Picker, type Choice } from '#web/features/platform/shortcuts/Picker.tsx';
import { paramsOf } from '#web/features/support/tickets/api.ts';
import { api } from '#web/lib/api.ts';
import { formatTime } from '#web/lib/format.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { act } from '#web/ui/act.ts';
import { usePurchaseSearch } from './api.ts';

interface Props {
  ticket: Ticket;
  bought: TicketPurchases;
  onClose: () => void;
}

/** Chooses what a ticket is about: one of its customer's purchases, or any product. */
export default function LinkPicker({ ticket, bought, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const purchases = (usePurchaseSearch(ticket, typed).data ?? bought).purchases;
  const query = { search: useDebounced(typed.trim()) };
  const { data } = useApi(
    'GET /brands/:brandId/products',
    { params: { brandId: ticket.brand_id }, query },
    { placeholderData: keepPreviousData },
  );
  const save = (body: TicketLink) => (): Promise<void> =>
    act({
      call: () => api('PUT /brands/:brandId/tickets/:ticketId/purchase', { params: paramsOf(ticket), body }),
      refreshes: 'ticket',
      failure: 'Failed to update the ticket.',
    });

  const choices: Choice[] = [
    ...purchases.map(({ id, product, price_l, sold_at }) => ({
      id: `purchase ${id}`,
      label: product.name,
      icon: ReceiptText,
      aside: `${lindens(price_l)} · ${formatTime(sold_at, 'date')}`,
      chosen: id === bought.purchase_id,
      pick: save({ purchase_id: id }),
    })),
    ...(data?.products ?? []).map(({ id, name }) => ({
      id: `product ${id}`,
      label: name,
      icon: Package,
      aside: 'No purchase',
      chosen: bought.purchase_id === null && id === bought.product?.id,
      pick: save({ product_id: id }),
    })),
    ...(bought.product ? [{ label: 'No product', icon: Unlink, pick: save({ product_id: null }) }] : []),
  ];
  return (
    <Picker
      title="What is this ticket about?"
      placeholder="Find a purchase or a product"
      empty={typed ? undefined : 'Products appear once the store has sales.'}
      choices={choices}
      onType={setTyped}
      onClose={onClose}
    />
  );
}
