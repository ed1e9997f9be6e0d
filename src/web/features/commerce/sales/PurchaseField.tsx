import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { CustomerPurchase } from '#contracts/commerce/sales/records.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import type { PurchaseFieldProps } from '#web/features/support/portal/TicketForm.tsx';
import { formatTime } from '#web/lib/format.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Field, SearchInput, Select } from '#web/ui/Field.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { SEARCH_PAUSE_MS } from './api.ts';

const PURCHASES = 'GET /brands/:brandId/customer-purchases';

function describe({
  product,
  sold_at,
  price_l,
  is_gift,
  is_recipient,
  payer_name,
  recipient_name,
}: CustomerPurchase): string {
  const gift = is_gift && (is_recipient ? `gift from ${payer_name}` : `gift to ${recipient_name}`);
  return [product.name, formatTime(sold_at, 'date'), price_l !== null && lindens(price_l), gift]
    .filter(Boolean)
    .join(' · ');
}

/** Lets a customer pick the purchase that their ticket is about. It shows nothing to one who has none. */
export function PurchaseField({ brandId, value, onChange }: PurchaseFieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<CustomerPurchase>();
  const search = useDebounced(typed.trim(), SEARCH_PAUSE_MS);
  const latest = useApi(PURCHASES, { params: { brandId }, query: { search: '' } }).data;
  const found = useApi(
    PURCHASES,
    { params: { brandId }, query: { search } },
    { placeholderData: keepPreviousData },
  ).data;
  const listed = found?.purchases ?? [];
  const chosen = [...listed, ...(latest?.purchases ?? []), picked].find(
    (purchase) => String(purchase?.id) === value,
  );

  // A draft may name a purchase that is not in the list, and what cannot be seen must not be sent.
  const isHidden = !!latest && value !== '' && !chosen;
  useEffect(() => {
    if (isHidden) onChange('');
  }, [isHidden, onChange]);

  if (!latest || latest.purchases.length === 0) return null;
  const options = !chosen || listed.some(({ id }) => id === chosen.id) ? listed : [chosen, ...listed];
  return (
    <>
      {latest.has_more && <SearchInput label="Find an older purchase" value={typed} onChange={setTyped} />}
      <Field label="Which purchase is it about? (optional)">
        <Select
          value={value}
          onChange={({ target }) => {
            setPicked(options.find(({ id }) => String(id) === target.value));
            onChange(target.value);
          }}
        >
          <option value="">None of these</option>
          {options.map((purchase) => (
            <option key={purchase.id} value={purchase.id}>
              {describe(purchase)}
            </option>
          ))}
        </Select>
      </Field>
      {chosen?.notice && (
        <Banner tone="warning" title="We know of an issue with this product">
          <PlainText text={chosen.notice} />
        </Banner>
      )}
    </>
  );
}
