import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { CustomerPurchase } from '#contracts/commerce/sales/records.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import type { PurchaseFieldProps } from '#web/features/support/portal/TicketFields.tsx';
import { formatTime } from '#web/lib/format.ts';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { createStore, useStore } from '#web/lib/store.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Field, SearchInput, Select } from '#web/ui/Field.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';

const PURCHASES = 'GET /brands/:brandId/customer-purchases';

/** The one last chosen, here or with Get help. It may be older than those that the list starts with. */
export const pickedPurchase = createStore<CustomerPurchase | undefined>(undefined);

function describe({
  product,
  sold_at,
  price_l,
  is_gift,
  is_recipient,
  payer_name,
  recipient_name,
}: CustomerPurchase): string {
  const gift =
    is_gift &&
    (is_recipient
      ? t('portal.giftFrom', { name: payer_name })
      : t('portal.giftTo', { name: recipient_name }));
  return [product.name, formatTime(sold_at, 'date'), price_l !== null && lindens(price_l), gift]
    .filter(Boolean)
    .join(' · ');
}

/** Lets a customer pick the purchase that their ticket is about. It shows nothing to one who has none. */
export function PurchaseField({ brandId, value, onChange }: PurchaseFieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  const picked = useStore(pickedPurchase);
  const search = useDebounced(typed.trim());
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
      {latest.has_more && <SearchInput label={t('portal.findOlder')} value={typed} onChange={setTyped} />}
      <Field label={t('portal.optional', { label: t('portal.whichPurchase') })}>
        <Select
          value={value}
          onChange={({ target }) => {
            pickedPurchase.set(options.find(({ id }) => String(id) === target.value));
            onChange(target.value);
          }}
        >
          <option value="">{t('portal.noneOfThese')}</option>
          {options.map((purchase) => (
            <option key={purchase.id} value={purchase.id}>
              {describe(purchase)}
            </option>
          ))}
        </Select>
      </Field>
      {chosen?.notice && (
        <Banner tone="warning" title={t('portal.productIssue')}>
          <PlainText text={chosen.notice} />
        </Banner>
      )}
    </>
  );
}
