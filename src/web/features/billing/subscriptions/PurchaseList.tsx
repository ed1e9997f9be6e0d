import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { periodLabel } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Time } from '#web/ui/Time.tsx';

const KINDS = {
  subscribe: 'Subscribed',
  extend: 'Extended',
  change: 'Changed plan',
  renewal: 'Renewed',
  vip: 'Granted',
};

export function PurchaseList({ history }: Pick<SubscriptionDetail, 'history'>): ReactNode {
  if (history.length === 0) return <p className="text-muted">Nothing has been paid yet.</p>;
  return (
    <ul className="divide-y">
      {history.map(({ id, kind, tier_name, payment_period, amount_paid_l, is_reversed, created_at }) => (
        <li key={id} className="flex items-start gap-3 py-2.5 first:pt-0 last:pb-0">
          <div className="min-w-0 flex-1 wrap-anywhere">
            <p className="font-medium">
              {payment_period === 'vip' ? tier_name : `${tier_name}, ${periodLabel(payment_period)}`}
            </p>
            <p className="text-xs text-muted">
              {KINDS[kind]} · <Time value={created_at} as="date" />
            </p>
          </div>
          {is_reversed && <Badge>Reversed</Badge>}
          <p className={clsx('font-medium tabular-nums', is_reversed && 'text-muted line-through')}>
            {lindens(amount_paid_l)}
          </p>
        </li>
      ))}
    </ul>
  );
}
