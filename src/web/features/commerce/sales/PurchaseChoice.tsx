import { useState, type ReactNode } from 'react';
import type { Purchase, TicketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { SearchInput } from '#web/ui/Field.tsx';
import { usePurchaseSearch } from './api.ts';
import { PurchaseSummary } from './PurchaseSummary.tsx';

interface Props {
  ticket: Ticket;
  /** As the ticket's page has them. */
  bought: TicketPurchases;
  value: Purchase | undefined;
  onChange: (purchase: Purchase) => void;
}

/** Radio buttons for the purchases of a ticket's customer. With more than a page, the rest are found by name. */
export function PurchaseChoice({ ticket, bought, value, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const found = usePurchaseSearch(ticket, typed).data;
  const listed = (typed.trim() && found ? found : bought).purchases;
  const shown = !value || listed.some(({ id }) => id === value.id) ? listed : [value, ...listed];
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium">Purchase</legend>
      {bought.has_more && <SearchInput label="Find an older purchase" value={typed} onChange={setTyped} />}
      <div className="relative max-h-64 divide-y overflow-y-auto rounded-md border">
        {shown.map((purchase) => (
          <label key={purchase.id} className="flex cursor-pointer gap-3 px-3 py-2 has-checked:bg-accent-soft">
            <input
              type="radio"
              name="purchase"
              className="mt-0.5 size-4 shrink-0 accent-accent"
              checked={purchase.id === value?.id}
              onChange={() => onChange(purchase)}
            />
            <PurchaseSummary purchase={purchase} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
