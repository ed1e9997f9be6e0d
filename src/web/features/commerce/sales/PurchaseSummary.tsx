import { Copy, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CustomerPurchase, Purchase } from '#contracts/commerce/sales/records.ts';
import { SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Time } from '#web/ui/Time.tsx';

/** What a purchase is, in two lines and its marks. */
export function PurchaseSummary({ purchase }: { purchase: Purchase | CustomerPurchase }): ReactNode {
  const { product, price_l, refunded_l, source, sold_at, payer_name, recipient_name } = purchase;
  return (
    <span className="block min-w-0 flex-1">
      <span className="flex justify-between gap-2">
        <bdi className="min-w-0 font-medium wrap-anywhere">{product.name}</bdi>
        {price_l !== null && <span className="shrink-0 tabular-nums">{lindens(price_l)}</span>}
      </span>
      <span className="block text-xs wrap-anywhere text-muted">
        <Time value={sold_at} as="date" /> · {SOURCE_LABELS[source]}
        {purchase.is_gift && (
          <>
            {' '}
            · from <bdi>{payer_name}</bdi> to <bdi>{recipient_name}</bdi>
          </>
        )}
      </span>
      <span className="mt-1 flex flex-wrap gap-1 empty:hidden">
        {purchase.is_duplicate && (
          <Badge tone="warning" icon={Copy}>
            Bought twice
          </Badge>
        )}
        {purchase.is_gift && (
          <Badge tone="info" icon={Gift}>
            Gift
          </Badge>
        )}
        {purchase.is_demo && <Badge>Demo</Badge>}
        {!!refunded_l && <Badge tone="success">{lindens(refunded_l)} refund</Badge>}
      </span>
    </span>
  );
}
