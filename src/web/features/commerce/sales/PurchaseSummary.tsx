import { Copy, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CustomerPurchase, Purchase } from '#contracts/commerce/sales/records.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { rich, t } from '#web/lib/messages.ts';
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
        <Time value={sold_at} as="date" /> · {t(`ui.source.${source}`)}
        {purchase.is_gift && (
          <>
            {' '}
            ·{' '}
            {rich('ui.giftFromTo', {
              payer: <bdi>{payer_name}</bdi>,
              recipient: <bdi>{recipient_name}</bdi>,
            })}
          </>
        )}
      </span>
      <span className="mt-1 flex flex-wrap gap-1 empty:hidden">
        {purchase.is_duplicate && (
          <Badge tone="warning" icon={Copy}>
            {t('ui.boughtTwice')}
          </Badge>
        )}
        {purchase.is_gift && (
          <Badge tone="info" icon={Gift}>
            {t('ui.gift')}
          </Badge>
        )}
        {purchase.is_demo && <Badge>{t('ui.demo')}</Badge>}
        {!!refunded_l && <Badge tone="success">{t('ui.refund', { amount: lindens(refunded_l) })}</Badge>}
      </span>
    </span>
  );
}
